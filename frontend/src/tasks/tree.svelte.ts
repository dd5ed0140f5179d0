import { tick } from "svelte";
import { api, got } from "../api/client";
import type { Row, TaskView } from "../api/schema";
import { sourceOf } from "../notes/paths";
import { complete, reopen } from "../dates/changing";
import type { Entry } from "../dates/reading.svelte";
import { board } from "../state/board.svelte";
import { Kept } from "../state/kept.svelte";
import { ownKey } from "../state/place";
import { router } from "../state/route.svelte";
import { toasts } from "../state/toasts.svelte";
import { undo } from "../state/undo.svelte";
import { attempt } from "../state/work.svelte";
import { folderOf, isClosed } from "../words";
import { flatten, grow } from "./outline";

const UNFOLDED_UP_TO = 150;
const RESULT_STAYS_SECONDS = 86_400;
const DRAWN_AT_A_TIME = 150;

/** What the tree shows, and where the person is in it. */
class Tree {
  showsClosed = new Kept("shows-closed", false);
  cursor = $state("");
  /** The path of the todo that files are being dragged over. */
  underFiles = $state<string>();
  #drawn = $state(DRAWN_AT_A_TIME);
  #addingIn = $state<string>();
  #fresh = $state.raw<string[]>([]);
  #remoteFolders = $state.raw<string[]>([]);
  #unfolded = new Kept<Record<string, boolean>>(ownKey("unfolded"), {});
  #seenOpen = new Set<string>();
  #isSmall?: boolean;

  /** A todo that closes before the person's eyes stays until the page is loaded again. */
  #rows = $derived(
    [...board.rows.values()].filter((row) => {
      if (!isClosed(row.status) || Date.now() / 1000 - (row.active_at ?? 0) < RESULT_STAYS_SECONDS)
        this.#seenOpen.add(row.id);
      return this.showsClosed.value || this.#seenOpen.has(row.id) || router.now.item === row.id;
    }),
  );

  readonly folders = $derived([
    ...board.folders,
    ...this.#remoteFolders.filter((path) => board.folders.includes(path.split("/")[0])),
  ]);

  readonly all = $derived.by(() => {
    if (board.health) this.#isSmall ??= this.#rows.length <= UNFOLDED_UP_TO;
    return flatten(grow(this.folders, this.#rows), {
      isOpen: ({ path, shown }) => this.#unfolded.value[`/${path}`] ?? (!!this.#isSmall && shown > 0),
      addingIn: this.#addingIn,
      fresh: this.#fresh,
    });
  });

  readonly lines = $derived(this.all.slice(0, this.#drawn));
  readonly current = $derived(
    this.lines.find(({ key, kind }) => key === this.cursor && kind !== "new") ??
      this.lines.find(({ kind }) => kind !== "new"),
  );

  /** The folder that the person is on. */
  get folder(): string {
    return (router.now.screen === "tasks" && this.all.find(({ key }) => key === this.cursor)?.folder) || "";
  }

  drawMore() {
    this.#drawn += DRAWN_AT_A_TIME;
  }

  unfold(path: string, isOpen: boolean) {
    this.#unfolded.value = { ...this.#unfolded.value, [`/${path}`]: isOpen };
  }

  /** Unfolds the way to a line, and draws as far as that. */
  async reveal(key: string, folder: string) {
    for (let path = folder; path && !this.all.some((line) => line.key === key); path = folderOf(path)) {
      this.unfold(path, true);
    }
    this.#drawn = Math.max(this.#drawn, this.all.findIndex((line) => line.key === key) + 20);
    await tick();
    const element = document.querySelector<HTMLElement>(`[data-line="${CSS.escape(key)}"]`);
    element?.scrollIntoView({ block: "nearest" });
    return element;
  }

  async focus(key: string, folder = "") {
    (await this.reveal(key, folder))?.focus();
  }

  /** For a key that is pressed outside the tree. While a task is open, it opens the next one. */
  step(by: number) {
    const from = this.all.findIndex(({ key }) => key === this.cursor);
    const ahead = by > 0 ? this.all.slice(from + 1) : this.all.slice(0, Math.max(from, 0)).reverse();
    const line = ahead.find((one) => (router.now.item ? one.kind === "todo" && !one.row.is_copy : one.kind !== "new"));
    if (router.now.item && line?.kind === "todo") router.go("tasks", line.row.id);
    else if (line) this.focus(line.key);
  }

  async startAdding(folder = this.folder) {
    if (router.now.screen !== "tasks" || !document.querySelector("[data-line]")?.checkVisibility()) router.go("tasks");
    this.#addingIn = folder;
    await this.focus(`+${folder}`, folder);
  }

  stopAdding(folder: string) {
    if (this.#addingIn === folder) this.#addingIn = undefined;
  }

  add(folder: string, entry: Entry): Promise<string> {
    return undo.during(async () => {
      const added = await got(api.POST("/api/tasks", { body: { folder, ...entry } }));
      this.#fresh = [...this.#fresh, added.id];
      board.expect(added);
      undo.note(() => takeBack(added));
      return added.id;
    });
  }

  toggleDone(todo: Row | TaskView) {
    return attempt(() => (isClosed(todo.status) ? reopen(todo) : complete(todo)));
  }

  /** The stream lists only this machine's folders. */
  listRemote(path: string) {
    if (!Object.hasOwn(board.remotes, sourceOf(path))) return;
    attempt(async () => {
      const listed = await got(api.GET("/api/folders", { params: { query: { path } } }));
      this.#remoteFolders = [...this.#remoteFolders.filter((other) => folderOf(other) !== path), ...listed];
    });
  }
}

export const tree = new Tree();

async function takeBack({ id, title }: TaskView) {
  if (board.byId.get(id)?.status !== "todo") return toasts.show(`“${title}” is no longer a new todo, so it stays.`);
  await api.DELETE("/api/tasks/{id}", { params: { path: { id } } });
  if (router.now.item === id) router.go(router.now.screen);
  toasts.show(`“${title}” is gone again. It is in the trash in Notes.`);
}
