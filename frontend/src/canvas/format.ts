/** JSON Canvas. Each edit is made in the text, so that all else in the file stays as it is. */
import { applyEdits, findNodeAtLocation, modify, parse, parseTree, type JSONPath, type ParseError } from "jsonc-parser";

export type Side = "top" | "right" | "bottom" | "left";
export type List = "nodes" | "edges";

export interface Card {
  id: string;
  type?: string;
  x: number;
  y: number;
  width: number;
  height: number;
  color?: string;
  text?: string;
  file?: string;
  subpath?: string;
  url?: string;
  label?: string;
}

export interface Arrow {
  id: string;
  fromNode: string;
  toNode: string;
  fromSide?: Side;
  toSide?: Side;
  fromEnd?: string;
  toEnd?: string;
  color?: string;
  label?: string;
}

export interface Board {
  cards: Card[];
  arrows: Arrow[];
  problem?: string;
  /** It is shown as far as it can be, but an edit could make it worse. */
  isBroken: boolean;
}

export const SIDES: Side[] = ["top", "right", "bottom", "left"];
export const COLOURS = {
  Red: "#e5484d",
  Orange: "#e8830c",
  Yellow: "#d6b100",
  Green: "#30a46c",
  Cyan: "#12a5b8",
  Purple: "#8e4ec6",
};

const WORDS = ["type", "color", "text", "file", "subpath", "url", "label"];

export function read(text: string): Board {
  const errors: ParseError[] = [];
  let document;
  try {
    document = parse(text.trim() ? text : "{}", errors, { disallowComments: true });
  } catch {
    errors.push({ offset: 0 } as ParseError); // It is nested too deeply.
  }
  const isOdd =
    !document ||
    Array.isArray(document) ||
    typeof document !== "object" ||
    [document.nodes ?? [], document.edges ?? []].some((list) => !Array.isArray(list));
  const [nodes, edges] = [document?.nodes, document?.edges].map((list) => (Array.isArray(list) ? list : []));
  const cards = sound<Card>(nodes, ({ x, y, width, height }) => [x, y, width, height].every(Number.isFinite));
  const ids = new Set(cards.map(({ id }) => id));
  const arrows = sound<Arrow>(edges, ({ fromNode, toNode }) => ids.has(fromNode) && ids.has(toNode));
  const hidden = nodes.length + edges.length - cards.length - arrows.length;
  const line = errors.length && text.slice(0, errors[0].offset).split("\n").length;
  const cause = line ? `Line ${line} is not valid JSON` : isOdd && "It is not an object with lists of nodes and edges";
  const problem = cause
    ? `${cause}, so the board cannot be edited. Fix it under JSON.`
    : hidden
      ? `${hidden} of its cards and arrows cannot be shown: each lacks an id, a place or an end. They stay in the file.`
      : undefined;
  return { cards, arrows, problem, isBroken: Boolean(cause) };
}

function sound<Item extends { id: string }>(items: Item[], fits: (item: Item) => boolean): Item[] {
  const seen = new Set();
  return items
    .filter((item) => item?.id && typeof item.id === "string" && !seen.has(item.id) && seen.add(item.id) && fits(item))
    .map(
      (item) =>
        Object.fromEntries(
          Object.entries(item).filter(([key, value]) => !WORDS.includes(key) || typeof value === "string"),
        ) as Item,
    );
}

const set = (text: string, path: JSONPath, value: unknown) => applyEdits(text, modify(text, path, value, {}));

/** A key that is set to undefined is removed. With no `changes`, the whole item is removed. */
export function changed(text: string, list: List, id: string, changes?: object): string {
  const items = JSON.parse(text)[list] ?? [];
  const index = items.findIndex((item: Card | null) => item?.id === id);
  if (index < 0) return text;
  if (!changes) return without(text, list, index);
  const real = Object.entries(changes).filter(([key, value]) => items[index][key] !== value);
  return real.reduce(
    (text, [key, value]) =>
      value === undefined ? without(text, list, index, key) : set(text, [list, index, key], value),
    text,
  );
}

/** Cuts a value out with one of the commas beside it. */
function without(text: string, ...path: JSONPath): string {
  const found = findNodeAtLocation(parseTree(text)!, path)!;
  const node = found.parent!.type === "property" ? found.parent! : found;
  const others = node.parent!.children!;
  const [before, next] = [others[others.indexOf(node) - 1], others[others.indexOf(node) + 1]];
  const [start, end] = [node.offset, node.offset + node.length];
  return next
    ? text.slice(0, start) + text.slice(next.offset)
    : text.slice(0, before ? before.offset + before.length : start) + text.slice(end);
}

/** A group goes first, because the order of the cards is from the back to the front. */
export function added(text: string, list: List, item: object & { type?: string }): [string, string] {
  const id = crypto.randomUUID().replaceAll("-", "").slice(0, 16);
  const whole = text.trim() ? text : "{}";
  const ready = JSON.parse(whole)[list] ? whole : set(whole, [list], []);
  const { offset, length, children = [] } = findNodeAtLocation(parseTree(ready)!, [list])!;
  const [json, last] = [JSON.stringify({ id, ...item }), children.at(-1)];
  // Each on a line of its own, as Obsidian writes them, so that two edits can be merged.
  const edit = !last
    ? { offset, length, content: `[\n\t\t${json}\n\t]` }
    : item.type === "group"
      ? { offset: children[0].offset, length: 0, content: `${json},\n\t\t` }
      : { offset: last.offset + last.length, length: 0, content: `,\n\t\t${json}` };
  return [applyEdits(ready, [edit]), id];
}

export function colourOf(color = ""): string | undefined {
  return /^#[\da-f]{3,8}$/i.test(color) ? color : Object.values(COLOURS)[Number(color) - 1];
}

export function holds(group: Card, card: Card): boolean {
  return (
    card !== group &&
    card.x >= group.x &&
    card.y >= group.y &&
    card.x + card.width <= group.x + group.width &&
    card.y + card.height <= group.y + group.height
  );
}

export function facing(from: Card, to: Card): Side {
  const [across, down] = [
    to.x + to.width / 2 - from.x - from.width / 2,
    to.y + to.height / 2 - from.y - from.height / 2,
  ];
  return Math.abs(across) > Math.abs(down) ? (across > 0 ? "right" : "left") : down > 0 ? "bottom" : "top";
}
