import { folderOf } from "../words";

export interface DiffLine {
  kind: "name" | "gap" | "note" | "same" | "added" | "removed";
  text: string;
  number?: number;
}

export interface Move {
  origin: string;
  path: string;
}

/** A hunk's lines are counted, so that a file's own text never passes for a heading. */
export function parse(diff: string): DiffLine[] {
  const lines: DiffLine[] = [];
  let [old, now, oldLeft, nowLeft, oldName] = [0, 0, 0, 0, ""];
  for (const line of diff.split("\n")) {
    const [mark, text] = [line[0], line.slice(1)];
    const hunk = /^@@ -(\d+),(\d+) \+(\d+),(\d+) @@$/.exec(line);
    if (hunk) {
      [old, oldLeft, now, nowLeft] = hunk.slice(1).map(Number);
      if (lines.at(-1)?.kind !== "name") lines.push({ kind: "gap", text: "⋯" });
    } else if (mark === "-" && oldLeft) {
      lines.push({ kind: "removed", text, number: old++ });
      oldLeft--;
    } else if (mark === "+" && nowLeft) {
      lines.push({ kind: "added", text, number: now++ });
      nowLeft--;
    } else if (mark === " " && oldLeft) {
      lines.push({ kind: "same", text, number: now++ });
      [old, oldLeft, nowLeft] = [old + 1, oldLeft - 1, nowLeft - 1];
    } else if (line.startsWith("--- ")) oldName = line.slice(4);
    else if (line.startsWith("+++ ")) lines.push({ kind: "name", text: named(oldName, line.slice(4)) });
    else if (mark === "-" || mark === "+")
      lines.push({ kind: mark === "-" ? "removed" : "added", text }); // A cell.
    else lines.push({ kind: "note", text: line.replace(/^\\ /, "") });
  }
  return lines;
}

function named(old: string, now: string): string {
  if (old === "/dev/null") return `Create ${now}`;
  if (now === "/dev/null") return `Trash ${old}`;
  return old === now ? `Edit ${now}` : `Move and edit ${old} → ${now}`;
}

/** Takes the plain moves out of a grant's diff. One whose names hold an arrow stays where it is. */
export function splitMoves(diff: string): { moves: Move[]; rest: string } {
  const moves: Move[] = [];
  const rest = diff.split("\n").filter((line) => {
    const ends = line.startsWith("moved ") ? line.slice("moved ".length).split(" → ") : [];
    return ends.length !== 2 || !moves.push({ origin: ends[0], path: ends[1] });
  });
  return { moves, rest: rest.join("\n") };
}

export function byDestination<T extends Move>(moves: T[]): [string, T[]][] {
  return [...Map.groupBy(moves, ({ path }) => folderOf(path))].sort(([, a], [, b]) => b.length - a.length);
}
