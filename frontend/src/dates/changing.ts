import { api, got } from "../api/client";
import type { Row } from "../api/schema";
import { saying, undo } from "../state/undo.svelte";
import { dayName } from "../words";
import { isRoutine, type Picking, type Timing } from "./picking.svelte";

type Todo = Pick<Row, "id" | "title"> & Timing;

const patch = (id: string, body: Timing) => api.PATCH("/api/tasks/{id}", { params: { path: { id } }, body });

export const comesBack = (title: string, due: string) => `“${title}” repeats. Next: ${dayName(due, true)}.`;
export const isNowDue = (title: string, due: string) => `“${title}” is now due: ${dayName(due, true)}.`;
export const isDueAgain = (title: string, due: string) => `“${title}” is due again: ${dayName(due, true)}.`;
export const isOpenAgain = (title: string) => `“${title}” is open again.`;
export const isDoneAgain = (title: string) => `“${title}” is done again.`;

const tick = (id: string, due: string | null) =>
  api.POST("/api/tasks/{id}/complete", { params: { path: { id } }, body: { due } });
const untick = (id: string) => api.POST("/api/tasks/{id}/reopen", { params: { path: { id } } });

export function complete({ id, title, due = null, repeat }: Todo) {
  return undo.during(async () => {
    const now = await got(tick(id, due));
    if (now.status === "todo" && now.due) undo.offer(comesBack(title, now.due), timingBack({ id, title, due, repeat }));
    else undo.note(saying(isOpenAgain(title), () => untick(id)));
  });
}

export function reopen({ id, title, due = null, repeat, status }: Todo & Pick<Row, "status">) {
  return undo.during(async () => {
    await untick(id);
    if (status === "done" && !repeat) undo.note(saying(isDoneAgain(title), () => tick(id, due)));
  });
}

/** The line may leave its list, so this says where it went. */
export function reschedule({ id, title, due, repeat }: Todo, change: Timing) {
  return undo.during(async () => {
    await patch(id, change);
    undo.offer(inWords(title, change), timingBack({ id, title, due, repeat }));
  });
}

function timingBack({ id, title, due, repeat }: Todo) {
  return saying(due ? isDueAgain(title, due) : `“${title}” has no date again.`, () => patch(id, { due, repeat }));
}

function inWords(title: string, { due, repeat }: Timing): string {
  if (repeat) return `“${title}” now repeats: ${repeat}.`;
  if (due) return isNowDue(title, due);
  return due === null ? `“${title}” now has no date.` : `“${title}” no longer repeats.`;
}

export function timingOf(row: Row): Omit<Picking, "opener"> {
  const only = isRoutine(row) ? "repeat" : undefined;
  return { due: row.due, repeat: row.repeat, only, save: (change) => reschedule(row, change) };
}
