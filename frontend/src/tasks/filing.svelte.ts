import FolderInput from "@lucide/svelte/icons/folder-input";
import FolderPlus from "@lucide/svelte/icons/folder-plus";
import Paperclip from "@lucide/svelte/icons/paperclip";
import Plus from "@lucide/svelte/icons/plus";
import Trash from "@lucide/svelte/icons/trash-2";
import { api, got, Refused } from "../api/client";
import type { Row } from "../api/schema";
import { changes } from "../notes/changes.svelte";
import { fileActions, restore } from "../notes/fileActions.svelte";
import { at, joined } from "../notes/paths";
import { saveAll } from "../notes/text.svelte";
import { router } from "../state/route.svelte";
import { toasts } from "../state/toasts.svelte";
import { undo } from "../state/undo.svelte";
import { attempt } from "../state/work.svelte";
import type { Choice } from "../ui/choices";
import { folderOf, nameOf, withParents } from "../words";
import { pickFiles } from "./attachments";
import { folderName } from "./outline";
import { tree } from "./tree.svelte";

export type Question =
  | { what: "place"; row: Row }
  | { what: "name"; folder: string }
  | { what: "suspend"; row: Row; verb: "move" | "delete"; work: () => Promise<unknown> };

/** Moving and deleting todos, and making folders for them. Each can be undone. */
class Filing {
  question = $state.raw<Question>();
  /** The key of the line that is to get the focus once the server's stream has brought it. */
  awaited = $state<string>();
  #busyWith = new Set<string>();

  choicesFor(row: Row): Choice[] {
    const deleting = { label: "Delete", keys: "Del", icon: Trash, take: () => this.delete(row) };
    if (row.is_copy) return [deleting];
    return [
      { label: "Move to…", keys: "M", icon: FolderInput, take: () => (this.question = { what: "place", row }) },
      { label: "Attach a file…", keys: "A", icon: Paperclip, take: () => pickFiles(row) },
      deleting,
    ];
  }

  choicesIn(folder: string): Choice[] {
    const deleting = { label: "Delete", keys: "Del", icon: Trash, take: () => this.deleteFolder(folder) };
    return [
      { label: "New todo", keys: "N", icon: Plus, take: () => tree.startAdding(folder) },
      { label: "New folder…", keys: "Shift N", icon: FolderPlus, take: () => this.askForFolder(folder) },
      ...(/^@[^/]*$/.test(folder) ? [] : [deleting]),
    ];
  }

  askForFolder(folder = tree.folder) {
    this.question = { what: "name", folder };
  }

  move(row: Row, folder: string) {
    return this.#onceAtRest(row, "move", async () => {
      const made = newFoldersTo(folder);
      const id = await this.#move(row.id, folder);
      undo.offer(`Moved “${row.title}” to ${folderName(folder)}.`, async () => {
        await this.#move(id, folderOf(row.path));
        toasts.show(`“${row.title}” is back in ${folderName(folderOf(row.path))}.`);
        for (const path of made) await trashIfEmpty(path);
      });
    });
  }

  delete(row: Row) {
    return this.#onceAtRest(row, "delete", async () => {
      const neighbour = neighbourOf(`-${row.path}`);
      const trashed = await got(
        row.is_copy // It has its original's id.
          ? api.DELETE("/api/notes/file", at(row.path))
          : api.DELETE("/api/tasks/{id}", { params: { path: { id: row.id } } }),
      );
      if (router.now.item === row.id && !row.is_copy) router.go(router.now.screen);
      this.awaited = neighbour;
      const title = row.is_copy ? nameOf(row.path) : row.title;
      undo.offer(`Deleted “${title}”.`, async () => (this.awaited = `-${await restore(trashed, `“${title}”`)}`));
    });
  }

  makeFolder(parent: string, name: string) {
    return undo.during(async () => {
      const path = joined(parent, name);
      await api.POST("/api/notes/folder", at(parent, { name }));
      this.#showFolder(path);
      undo.offer(`Made the folder ${name}.`, async () => {
        await this.#trashFolder(path);
        toasts.show(`The folder ${name} is gone again.`);
      });
    });
  }

  deleteFolder(path: string) {
    const remove = async () => {
      const trashed = await this.#trashFolder(path);
      undo.offer(`Deleted the folder ${nameOf(path)}.`, async () => this.#showFolder(await restore(trashed)));
    };
    return attempt(() => undo.during(remove));
  }

  /** Returns the id that it then has. */
  async #move(id: string, into: string): Promise<string> {
    await saveAll();
    const filed = await got(
      changes.after(api.POST("/api/tasks/{id}/move", { params: { path: { id }, query: { into } } })),
    );
    if (router.now.item === id) router.go(router.now.screen, filed.id);
    fileActions.tellOfLinks(filed.moved);
    this.awaited = `-${filed.moved.path}`;
    return filed.id;
  }

  /** Only an empty one, because the tree does not show the other files that a folder may hold. */
  async #trashFolder(path: string): Promise<number> {
    const neighbour = neighbourOf(`/${path}`);
    const trashed = await trashIfEmpty(path);
    tree.listRemote(folderOf(path));
    this.awaited = neighbour;
    return trashed;
  }

  #showFolder(path: string) {
    tree.listRemote(folderOf(path));
    this.awaited = `/${path}`;
  }

  /** The server refuses a task that is under way. The person may then have it suspended first. */
  async #onceAtRest(row: Row, verb: "move" | "delete", change: () => Promise<unknown>) {
    if (this.#busyWith.has(row.path)) return;
    const work = () => undo.during(change);
    this.#busyWith.add(row.path);
    await attempt(() =>
      work().catch((error) => {
        if (Refused.from(error).code !== "UnderWay") throw error;
        this.question = { what: "suspend", row, verb, work };
      }),
    );
    this.#busyWith.delete(row.path);
  }
}

export const filing = new Filing();

const trashIfEmpty = (path: string) => got(api.DELETE("/api/notes/file", at(path, { only_if_empty: true })));

/** The folders that a move to this one would make, the deepest first. */
function newFoldersTo(folder: string): string[] {
  const way = withParents(folder);
  return way.slice(way.findLastIndex((path) => tree.folders.includes(path)) + 1).reverse();
}

/** The key of the line after this one, or else of the one before. */
function neighbourOf(key: string): string | undefined {
  const keys = [...document.querySelectorAll<HTMLElement>(".line[data-place]")].map(({ dataset }) => dataset.place);
  const index = keys.indexOf(key);
  return keys[index + 1] ?? keys[index - 1];
}
