import type { Row } from "../api/schema";
import { board } from "../state/board.svelte";
import { folderOf, isClosed, nameOf } from "../words";

export interface FolderNode {
  path: string;
  folders: FolderNode[];
  todos: Row[];
  /** These three count all that is below it. */
  shown: number;
  open: number;
  waiting: number;
}

export type Line = { key: string; depth: number; folder: string } & (
  { kind: "folder"; node: FolderNode; isOpen: boolean } | { kind: "todo"; row: Row } | { kind: "new" }
);

export const byName = new Intl.Collator(undefined, { numeric: true }).compare;

export function grow(folders: string[], rows: Row[]): FolderNode {
  const nodes = new Map<string, FolderNode>();

  function nodeAt(path: string): FolderNode {
    let node = nodes.get(path);
    if (!node) {
      nodes.set(path, (node = { path, folders: [], todos: [], shown: 0, open: 0, waiting: 0 }));
      if (path) nodeAt(folderOf(path)).folders.push(node);
    }
    return node;
  }

  folders.forEach(nodeAt);
  for (const row of rows) {
    nodeAt(folderOf(row.path)).todos.push(row);
    for (let path = row.path; path;) {
      const node = nodeAt((path = folderOf(path)));
      node.shown += 1;
      if (!isClosed(row.status)) node.open++;
      if (row.gate) node.waiting++;
    }
  }
  return nodeAt("");
}

interface View {
  isOpen: (node: FolderNode) => boolean;
  addingIn?: string;
  /** The ids of the todos that were just typed, which stay next to where that was. */
  fresh: string[];
}

/** Only what is unfolded is sorted. */
export function flatten(node: FolderNode, view: View, depth = 0, lines: Line[] = []): Line[] {
  const folder = node.path;
  const isBare = !node.todos.length && !node.folders.length;
  if (!folder || folder === view.addingIn || isBare) lines.push({ kind: "new", key: `+${folder}`, depth, folder });
  const freshness = (row: Row) => view.fresh.indexOf(row.id);
  for (const row of node.todos.sort((a, b) => freshness(b) - freshness(a) || byName(a.title, b.title))) {
    lines.push({ kind: "todo", key: `-${row.path}`, depth, folder, row });
  }
  const isSource = ({ path }: FolderNode) => Number(path.startsWith("@"));
  for (const child of node.folders.sort(
    (a, b) => isSource(a) - isSource(b) || byName(nameOf(a.path), nameOf(b.path)),
  )) {
    const isOpen = view.isOpen(child);
    lines.push({ kind: "folder", key: `/${child.path}`, depth, folder: child.path, node: child, isOpen });
    if (isOpen) flatten(child, view, depth + 1, lines);
  }
  return lines;
}

export const folderName = (path: string) => nameOf(path) || board.health!.workspace;

/** The key of the todo or folder whose line or sheet holds an element: `-` or `/`, and then its path. */
export const placeAt = (target: EventTarget | null) =>
  target instanceof Element ? target.closest<HTMLElement>("[data-place]")?.dataset.place : undefined;

/** Whether it has a checkbox. A running task has none, so that a stray click cannot stop the agent. */
export const isPlain = (row: Row) => !row.is_copy && (row.status === "todo" || isClosed(row.status));
