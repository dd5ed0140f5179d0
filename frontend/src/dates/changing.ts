import { api, got } from "../api/client";
import type { Row } from "../api/schema";
import { undo } from "../state/undo.svelte";
import { dayName } from "../words";
import { isRoutine, type Picking, type Timing } from "./picking.svelte";

type Todo = Pick<Row, "id" | "title"> & Timing;

const patch = (id: string, body: Timing) => api.PATCH("/api/tasks/{id}", { params: { path: { id } }, body });

export const comesBack = (title: string, due: string) => `“${title}” repeats. Next: ${dayName(due, true)}.`;
export const isNowDue = (title: string, due: string) => `“${title}” is now due: ${dayName(due, true)}.`;

/** One that repeats stays open, so a mistaken tick is taken back by the undo. */
export async function complete({ id, title, due = null, repeat }: Todo) {
  const now = await got(api.POST("/api/tasks/{id}/complete", { params: { path: { id } }, body: { due } }));
  if (now.status === "todo" && now.due) undo.offer(comesBack(title, now.due), () => patch(id, { due, repeat }));
}

/** The line may leave its list, so this says where it went. */
export async function reschedule({ id, title, due, repeat }: Todo, change: Timing) {
  await patch(id, change);
  const told = change.due && !change.repeat ? isNowDue(title, change.due) : `Changed when “${title}” is due.`;
  undo.offer(told, () => patch(id, { due, repeat }));
}

export function timingOf(row: Row): Omit<Picking, "opener"> {
  const only = isRoutine(row) ? "repeat" : undefined;
  return { due: row.due, repeat: row.repeat, only, save: (change) => reschedule(row, change) };
}
