import { api, got } from "../api/client";
import { toasts } from "../state/toasts.svelte";

/** Opens the service's own login in another tab, and waits for the person to finish it. */
export async function logIn(slug: string) {
  const params = { path: { slug } };
  open((await got(api.POST("/api/sources/{slug}/login", { params }))).url, "_blank", "noopener");
  await api.POST("/api/sources/{slug}/login/finish", { params });
  toasts.show(`Logged in to @${slug}.`);
}
