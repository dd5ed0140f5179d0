import { api } from "../api/client";
import type { NoteRow, Row as TodoRow } from "../api/schema";
import { changes } from "../notes/changes.svelte";
import { at, noteHref, titleOf, unlinked } from "../notes/paths";
import { href } from "../state/route.svelte";
import { folderOf, statusOf } from "../words";

export type Value = string | string[];

export interface Row extends NoteRow {
  title: string;
  href: string;
  todo?: TodoRow;
  /** By key in lower case. */
  cells: Map<string, Value>;
}

/** These come from the file itself, and not from its frontmatter. */
export const OWN: Record<string, string> = {
  ":name": "Name",
  ":folder": "Folder",
  ":tags": "All tags",
  ":modified": "Modified",
};
export const TODO_STATUSES = ["todo", "working", "paused", "done"];
const BOOKKEEPING = ["fabr", "id", "rev", "fabr_machine", "title"];

export const labelOf = (key: string) => (Object.hasOwn(OWN, key) ? OWN[key] : key);
export const itemsOf = (row: Row, key: string): string[] => [row.cells.get(key) ?? []].flat().filter(Boolean);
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
  if (todo) cells.set("status", todo.status).set("due", todo.due ?? "");
  return { ...note, title, todo, cells, href: todo ? href("tasks", todo.id) : noteHref(note.path) };
}

/** A todo's status changes by a command, and its times by the same checks as in its sheet. */
export function setCell(row: Row, key: string, value: Value, usualName = key) {
  const path = { id: row.todo?.id ?? "" };
  if (row.todo && key === "status")
    return changes.after(api.POST("/api/tasks/{id}/card", { params: { path, query: { status: `${value}` } } }));
  if (row.todo && (key === "due" || key === "repeat"))
    return changes.after(api.PATCH("/api/tasks/{id}", { params: { path }, body: { [key]: value || null } }));
  const name = Object.keys(row.values).find((one) => one.toLowerCase() === key) ?? usualName;
  return changes.after(
    api.PUT("/api/notes/cell", { ...at(row.path), body: { key: name, was: row.cells.get(key) ?? "", value } }),
  );
}

export function groupName({ value, rows }: { value: string; rows: Row[] }, key: string): string {
  if (!value) return `No ${labelOf(key).toLowerCase()}`;
  return key === "status" && (!rows.length || rows.some(({ todo }) => todo)) ? statusOf(value).label : unlinked(value);
}
