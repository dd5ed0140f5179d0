import { api, got, Refused } from "../api/client";
import { toasts } from "../state/toasts.svelte";
import { undo } from "../state/undo.svelte";
import { attempt } from "../state/work.svelte";

// The server has the same limit, but a browser sends the whole file before it reads a refusal.
const MOST_MB = 50;

interface Todo {
  id: string;
  title: string;
}

/** Saves each file beside the todo, and names it in its notes. False if one was refused. */
export async function attach(todo: Todo, files: File[]): Promise<boolean> {
  let isAllSaved = true;
  for (const file of files) if (!(await attempt(() => send(todo, file)))) isAllSaved = false;
  return isAllSaved;
}

export function pickFiles(todo: Todo) {
  const picker = Object.assign(document.createElement("input"), { type: "file", multiple: true });
  picker.onchange = () => attach(todo, [...picker.files!]);
  picker.click();
}

/** A browser calls every copied picture `image.png`. */
export function pastedFiles({ files }: DataTransfer): File[] {
  const now = new Date().toLocaleString("sv").replaceAll(":", ".");
  return [...files].map((file) => new File([file], file.name.replace(/^image(?=\.\w+$)/, `Picture ${now}`)));
}

async function send({ id, title }: Todo, file: File) {
  if (file.size > MOST_MB * 1e6)
    throw new Refused(
      413,
      `${file.name} is over ${MOST_MB} MB`,
      "Put it in the todo's folder, and name it in the notes.",
    );
  const body = await file.arrayBuffer().catch(() => {
    throw new Refused(400, `${file.name} is a folder, or cannot be read`, "Attach files instead.");
  });
  const params = (name: string) => ({ path: { id }, query: { name } });
  const headers = { "Content-Type": "application/octet-stream" };
  const { name, notices } = await got(
    api.POST("/api/tasks/{id}/attachment", { params: params(file.name), headers, body, bodySerializer: () => body }),
  );
  undo.offer([`Attached ${name} to “${title}”.`, ...notices].join(" "), async () => {
    await api.DELETE("/api/tasks/{id}/attachment", { params: params(name) });
    toasts.show(`${name} is no longer attached, and is in the trash.`);
  });
}
