/** Showing a place in a note as it reads. Each block says which lines it is from, in `data-line` and `data-last`. */

import type { Place } from "./paths";
import { spanOf, type Span } from "./phrases";

const TAKING_OVER = ["wheel", "touchmove", "pointerdown", "keydown"];

/** Marks the place, and keeps it in view while pictures load. Returns what ends both. */
export function reveal(view: HTMLElement, place: Place): () => void {
  const blocks = [...view.querySelectorAll<HTMLElement>("[data-line]")];
  const before = blocks.filter(({ dataset }) => Number(dataset.line) <= place.number);
  const holder = before.findLast(({ dataset }) => place.number <= Number(dataset.last));
  const marks = holder && !place.isTop ? markIn(holder, place) : [];
  const target = marks[0] ?? holder ?? before.at(-1);
  for (const fold of view.querySelectorAll("details")) fold.open ||= fold.contains(target ?? null);

  const resizes = new ResizeObserver(() => target?.scrollIntoView({ block: place.isTop ? "start" : "center" }));
  const listening = new AbortController();
  const letGo = () => (resizes.disconnect(), listening.abort());
  resizes.observe(view);
  for (const type of TAKING_OVER) addEventListener(type, letGo, { capture: true, signal: listening.signal });
  return () => {
    letGo();
    for (const mark of marks) mark.replaceWith(...mark.childNodes);
  };
}

/** The phrase, or else all of its line. */
function markIn(block: HTMLElement, { number, phrase = "" }: Place): HTMLElement[] {
  const nodes = textsIn(block);
  const text = nodes.map(({ data }) => data).join("");
  const line = lineIn(text, number - Number(block.dataset.line));
  const found = spanOf(phrase, text, line[0]) ?? spanOf(phrase, text);
  const [from, to] = found ?? line;
  const marks = [];
  let start = 0;
  for (const node of nodes) {
    const [first, last] = [Math.max(from - start, 0), Math.min(to - start, node.length)];
    start += node.length;
    // Between two cells or items there is only a line end, where no element may stand.
    if (first < last && node.data !== "\n") marks.push(marked(node, first, last, found ? "found" : "passing"));
  }
  return marks;
}

/** Without those of other notes and of formulas. */
function textsIn(node: Node): Text[] {
  if (node instanceof Text) return [node];
  if (node instanceof Element && node.matches(".embed, math, [data-media]")) return [];
  return [...node.childNodes].flatMap(textsIn);
}

/** A paragraph and a block of code keep their line ends. A table's row is one line, but has many. */
function lineIn(text: string, position: number): Span {
  const lines = text.split("\n");
  if (text[0] === "\n" || position >= lines.length) return [0, text.length];
  const from = lines.slice(0, position).reduce((sum, line) => sum + line.length + 1, 0);
  return [from, from + lines[position].length];
}

function marked(node: Text, from: number, to: number, className: string): HTMLElement {
  const [range, mark] = [new Range(), Object.assign(document.createElement("mark"), { className })];
  range.setStart(node, from);
  range.setEnd(node, to);
  range.surroundContents(mark);
  return mark;
}
