import { api, got } from "../api/client";
import type { CheckboxView, Row } from "../api/schema";
import { comesBack, isDoneAgain, isDueAgain, isNowDue, isOpenAgain } from "../dates/changing";
import type { Picking, Timing } from "../dates/picking.svelte";
import { changes } from "../notes/changes.svelte";
import { board } from "../state/board.svelte";
import { loading } from "../state/loading.svelte";
import { router } from "../state/route.svelte";
import { saying, undo } from "../state/undo.svelte";
import { attempt } from "../state/work.svelte";
import { byName } from "../tasks/outline";
import { isClosed } from "../words";

/** A todo or a note's checkbox that has a day. */
export type Dated = { id: string; title: string; due: string; isClosed: boolean } & (
  { row: Row; box?: undefined } | { box: CheckboxView; row?: undefined }
);

/** Everything that has a day, kept up to date. Make it in a component. */
export class Agenda {
  readonly checkboxes = loading(
    () => api.GET("/api/checkboxes"),
    () => changes.count,
  );
  /** The server lists only open checkboxes. One that is ticked here stays, so that it can be opened again. */
  #ticked = $state.raw<CheckboxView[]>([]);

  readonly #boxes = $derived.by(() => {
    const open = this.checkboxes.value?.found ?? [];
    return [...new Map([...this.#ticked, ...open].map((box) => [box.id, box])).values()];
  });

  /** Todos first. A tick moves nothing. */
  readonly all: Dated[] = $derived([
    ...[...board.byId.values()]
      .filter(({ due }) => due)
      .sort((a, b) => byName(a.path, b.path))
      .map((row) => ({ id: row.id, title: row.title, due: row.due!, isClosed: isClosed(row.status), row })),
    ...this.#boxes
      .filter((box) => !isShownAsTodo(box))
      .sort((a, b) => byName(a.path, b.path) || a.line - b.line)
      .map((box) => ({ id: box.id, title: box.title || "Untitled", due: box.due!, isClosed: !box.is_open, box })),
  ]);

  constructor() {
    changes.follow();
  }

  toggleDone(box: CheckboxView) {
    return undo.during(() => attempt(() => this.#toggle(box)));
  }

  async #toggle({ id, title, due, is_open }: CheckboxView) {
    if (!is_open) {
      await this.#untick(id);
      return undo.note(saying(isDoneAgain(title), () => this.#tick(id)));
    }
    const now = await this.#tick(id);
    if (now.next_due) undo.offer(comesBack(title, now.next_due), dayBack(now.next_id!, title, due!));
    else undo.note(saying(isOpenAgain(title), () => this.#untick(id)));
  }

  async #tick(id: string) {
    // The list may be read again before the reply comes, and the line must keep its place and the focus.
    const held = this.#boxes.filter((box) => box.id === id);
    this.#ticked = [...this.#ticked, ...held];
    try {
      const now = await got(changes.after(api.POST("/api/checkboxes/{id}/complete", { params: { path: { id } } })));
      if (!now.next_due) this.#ticked = [...this.#ticked, now.checkbox];
      return now;
    } finally {
      this.#ticked = this.#ticked.filter((box) => !held.includes(box));
    }
  }

  async #untick(id: string) {
    await api.POST("/api/checkboxes/{id}/reopen", { params: { path: { id } } });
    await this.checkboxes.load();
    this.#ticked = this.#ticked.filter((box) => box.id !== id);
  }

  timingOf({ id, title, due }: CheckboxView): Omit<Picking, "opener"> {
    async function save(change: Timing) {
      const newId = await reschedule(id, change.due!);
      undo.offer(isNowDue(title, change.due!), dayBack(newId, title, due!));
    }
    return { due, only: "day", save: (change) => undo.during(() => save(change)) };
  }

  /** Starts a task for it, and opens that in a screen. */
  handOver({ id }: CheckboxView, screen: string) {
    return attempt(async () => {
      const todo = await got(changes.after(api.POST("/api/checkboxes/{id}/todo", { params: { path: { id } } })));
      board.expect(todo);
      router.go(screen, todo.id);
      return api.POST("/api/tasks/{id}/run", { params: { path: { id: todo.id } }, body: {} });
    });
  }
}

/** Returns the id that the checkbox then has. */
function reschedule(id: string, due: string): Promise<string> {
  return got(changes.after(api.PUT("/api/checkboxes/{id}/due", { params: { path: { id }, query: { due } } })));
}

function dayBack(id: string, title: string, due: string) {
  return saying(isDueAgain(title, due), () => reschedule(id, due));
}

function isShownAsTodo(box: CheckboxView): boolean {
  const todo = board.byId.get(box.todo ?? "");
  return Boolean(todo?.due) && todo?.status !== "cancelled";
}
