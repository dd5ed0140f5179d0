import { api, got } from "../api/client";
import type { NoteRow, Row as TodoRow } from "../api/schema";
import { changes } from "../notes/changes.svelte";
import { at, noteHref, titleOf, unlinked } from "../notes/paths";
import { href } from "../state/route.svelte";
import { folderOf, shownStatus, statusOf } from "../words";
import { named } from "./values";

export type Value = string | string[];

export interface Row extends NoteRow {
  title: string;
  href: string;
  todo?: TodoRow;
  /** By key in lower case. */
  cells: Map<string, Value>;
}

/** These come from the file itself, and not from its frontmatter. */
export const OWN = {
  ":name": "Name",
  ":folder": "Folder",
  ":tags": "All tags",
  ":modified": "Modified",
};
export const TODO_STATUSES = ["todo", "working", "paused", "done"];
export const NESTED = "It is more than a text or a list, or a link without quotes. Change it in the editor.";
const BOOKKEEPING = ["fabr", "id", "rev", "fabr_machine", "title"];

export const labelOf = (key: string) => (Object.hasOwn(OWN, key) ? OWN[key as keyof typeof OWN] : key);
export const asTyped = (row: Row, key: string): string[] => [row.cells.get(key) ?? []].flat().filter(Boolean);
/** People also type tags as `a, b`. */
export const itemsOf = (row: Row, key: string): string[] =>
  key === "tags" ? asTyped(row, key).flatMap((item) => item.match(/[^\s,]+/g) ?? []) : asTyped(row, key);
export const shown = (row: Row, key: string, item: string) =>
  row.todo && key === "status" ? statusOf(item).label : unlinked(item);
export const isFixed = (row: Row, key: string) =>
  key[0] === ":" || Object.keys(row.nested).some((name) => name.toLowerCase() === key);

export function rowOf(note: NoteRow, todo?: TodoRow): Row {
  const title = todo?.title ?? titleOf(note.path);
  const given = Object.entries({ ...note.nested, ...note.values }).map(
    ([key, value]) => [key.toLowerCase(), value] as const,
  );
  const cells = new Map<string, Value>(given.filter(([key]) => !todo || !BOOKKEEPING.includes(key)));
  const day = new Date(note.modified * 1000 - new Date().getTimezoneOffset() * 60_000).toISOString();
  cells
    .set(":name", title)
    .set(":folder", folderOf(note.path))
    .set(":tags", note.tags)
    .set(":modified", day.slice(0, 16).replace("T", " "));
  if (todo) cells.set("status", shownStatus(todo)).set("due", todo.due ?? "");
  return { ...note, title, todo, cells, href: todo ? href("tasks", todo.id) : noteHref(note.path) };
}

/** A todo's status changes by a command, and its times by the same checks as in its sheet. */
export async function setCell(row: Row, key: string, value: Value, usualName = key): Promise<string | undefined> {
  const path = { id: row.todo?.id ?? "" };
  if (row.todo && key === "status") {
    await changes.after(api.POST("/api/tasks/{id}/card", { params: { path, query: { status: `${value}` } } }));
  } else if (row.todo && (key === "due" || key === "repeat")) {
    await changes.after(api.PATCH("/api/tasks/{id}", { params: { path }, body: { [key]: value || null } }));
  } else {
    const name = Object.keys(row.values).find((one) => one.toLowerCase() === key) ?? usualName;
    const body = { key: name, was: row.cells.get(key) ?? "", value };
    return (await got(changes.after(api.PUT("/api/notes/cell", { ...at(row.path), body })))).digest;
  }
}

/** Puts back the version before the one with this digest, byte for byte. False if the file has changed since. */
export async function takeBack(path: string, digest?: string): Promise<boolean> {
  const last = (await got(api.GET("/api/file/versions", at(path)))).at(-1);
  if (!last?.current || last.digest !== digest) return false;
  await changes.after(api.POST("/api/file/restore", at(path, { version: last.number - 1 })));
  return true;
}

export function groupName({ value, rows }: { value: string; rows: Row[] }, key: string): string {
  if (!value) return `No ${labelOf(key).toLowerCase()}`;
  const isOfTodos = rows.length ? rows.some(({ todo }) => todo) : TODO_STATUSES.includes(value);
  return key === "status" && isOfTodos ? statusOf(value).label : named(value);
}
