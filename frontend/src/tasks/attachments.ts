import { api, got } from "../api/client";
import { uploadOf } from "../api/uploads";
import { toasts } from "../state/toasts.svelte";
import { undo } from "../state/undo.svelte";
import { attempt } from "../state/work.svelte";

interface Todo {
  id: string;
  title: string;
}

/** Saves each file beside the todo, and names it in its notes. False if one was refused. */
export async function attach(todo: Todo, files: File[]): Promise<boolean> {
  let isAllSaved = true;
  for (const file of files) if (!(await attempt(() => undo.during(() => send(todo, file))))) isAllSaved = false;
  return isAllSaved;
}

export function pickFiles(todo: Todo) {
  const picker = Object.assign(document.createElement("input"), { type: "file", multiple: true });
  picker.onchange = () => attach(todo, [...picker.files!]);
  picker.click();
}

async function send({ id, title }: Todo, file: File) {
  const params = (name: string) => ({ path: { id }, query: { name } });
  const { name, notices } = await got(
    api.POST("/api/tasks/{id}/attachment", { params: params(file.name), ...(await uploadOf(file)) }),
  );
  undo.offer([`Attached ${name} to “${title}”.`, ...notices].join(" "), async () => {
    await api.DELETE("/api/tasks/{id}/attachment", { params: params(name) });
    toasts.show(`${name} is no longer attached, and is in the trash.`);
  });
}
