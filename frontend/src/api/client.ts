import createClient from "openapi-fetch";
import { addressOf, here, token } from "../state/place";
import type { paths, Refusal } from "./schema";

export const UNREACHABLE = 0;
export const BAD_INPUT = 400;
export const LOGGED_OUT = 401;
export const MISSING = 404;
export const OUTDATED = 409;

export class Refused extends Error {
  constructor(
    readonly status: number,
    readonly why: string,
    readonly fix: string,
    readonly code = "",
    /** Where to put it right, if that is a screen of its own. */
    readonly screen: string | null = null,
  ) {
    // An outdated view needs no fix in the app, because the screen already shows what changed.
    super(`${why.replace(/[. ]+$/, "")}. ${status === OUTDATED ? "" : fix}`.trim());
  }

  static from(error: unknown): Refused {
    if (error instanceof Refused) return error;
    console.error(error);
    return new Refused(500, "The app has failed", "Reload it, and try again.");
  }
}

/** A client whose every call goes to one workspace. */
export function apiOf(workspace: string) {
  const client = createClient<paths>({ baseUrl: addressOf(workspace) });
  client.use({
    onRequest: ({ request }) => request.headers.set("Authorization", `Bearer ${token.get()}`),
    onError: () => new Refused(UNREACHABLE, "Fabr is not running", "What you typed is kept. Start it with `fabr up`."),
    async onResponse({ response }) {
      if (response.ok) return;
      const refusal: Refusal = await response.json();
      throw new Refused(response.status, refusal.cause, refusal.in_app, refusal.code, refusal.screen);
    },
  });
  return client;
}

export const api = apiOf(here);

/** A call's data. A refusal has been thrown by now. */
export async function got<T>(call: Promise<{ data?: T }>): Promise<T> {
  return (await call).data as T;
}
