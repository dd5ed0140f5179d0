import FilePlus from "@lucide/svelte/icons/file-plus";
import FolderInput from "@lucide/svelte/icons/folder-input";
import FolderPlus from "@lucide/svelte/icons/folder-plus";
import LayoutGrid from "@lucide/svelte/icons/layout-grid";
import TextCursor from "@lucide/svelte/icons/text-cursor-input";
import Trash from "@lucide/svelte/icons/trash-2";
import { api, got } from "../api/client";
import type { Item, Moved } from "../api/schema";
import { board } from "../state/board.svelte";
import { router } from "../state/route.svelte";
import { toasts } from "../state/toasts.svelte";
import { attempt } from "../state/work.svelte";
import type { Choice } from "../ui/choices";
import { counted, nameOf } from "../words";
import { changes } from "./changes.svelte";
import { at, noteHref } from "./paths";
import { saveAll } from "./text.svelte";

export type Asking = { what: "note" | "canvas" | "folder" | "rename" | "move"; item: Item };

const isOpenWithin = (path: string) => router.now.screen === "notes" && `${router.now.item}/`.startsWith(`${path}/`);

/** Making, moving and trashing files, from wherever they are shown. */
class FileActions {
  asking = $state.raw<Asking>();
  /** The files whose links the last move could not update, and why. */
  left = $state.raw<Moved["left"]>();

  making(item: Item): Choice[] {
    const ask = (what: Asking["what"]) => () => (this.asking = { what, item });
    return [
      { label: "New note…", icon: FilePlus, take: ask("note") },
      { label: "New canvas…", icon: LayoutGrid, take: ask("canvas") },
      { label: "New folder…", icon: FolderPlus, take: ask("folder") },
    ];
  }

  choicesFor(item: Item): Choice[] {
    const ask = (what: Asking["what"]) => () => (this.asking = { what, item });
    const changing = [
      { label: "Rename…", icon: TextCursor, take: ask("rename") },
      { label: "Move to…", icon: FolderInput, take: ask("move") },
      { label: "Move to the trash", icon: Trash, take: () => attempt(() => this.#trash(item)) },
    ];
    return [
      ...(item.is_folder ? this.making(item) : []),
      ...(/^(@[^/]*)?$/.test(item.path) && item.is_folder ? [] : changing),
    ];
  }

  rename(path: string, name: string) {
    return this.#move(path, () => api.POST("/api/notes/rename", at(path, { name })));
  }

  moveInto(path: string, into: string) {
    return this.#move(path, () => api.POST("/api/notes/move", at(path, { into })));
  }

  async #move(path: string, request: () => Promise<{ data?: Moved }>) {
    await saveAll();
    const moved = await got(changes.after(request()));
    if (isOpenWithin(path)) location.replace(noteHref(moved.path + router.now.item.slice(path.length)));
    this.tellOfLinks(moved);
  }

  tellOfLinks({ mended, left }: Moved) {
    const files = mended.length === 1 ? mended[0] : counted(mended.length, "file");
    if (mended.length) toasts.show(`Updated the links in ${files}.`);
    // A dialog, because a toast has room for a few only, and goes away.
    if (Object.keys(left).length) this.left = left;
  }

  async #trash({ path, is_folder }: Item) {
    await saveAll();
    const id = await got(changes.after(api.DELETE("/api/notes/file", at(path))));
    if (isOpenWithin(path)) router.go("notes");
    const undo = async () => {
      const now = await restore(id);
      if (!is_folder) router.go("notes", now);
    };
    toasts.show(`${nameOf(path)} is in the trash.`, { offer: { label: "Undo", take: () => attempt(undo) } });
  }
}

export const fileActions = new FileActions();

/** From the trash. Returns the path that it now has. */
export async function restore(id: number, name?: string) {
  const path = await got(changes.after(api.POST("/api/notes/trash/{id}/restore", { params: { path: { id } } })));
  toasts.show(`${name ?? nameOf(path)} is back.`);
  return path;
}

export async function makeTodo(path: string, text: string) {
  if (!text.trim()) return toasts.show("Select some text first.");
  await attempt(async () => {
    const todo = await got(changes.after(api.POST("/api/notes/todo", { ...at(path), body: { text } })));
    board.expect(todo);
    toasts.show(`Made the todo “${todo.title}”.`, {
      offer: { label: "Open", take: () => router.go("tasks", todo.id) },
    });
  });
}
