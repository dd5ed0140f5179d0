/**
 * A three-way merge of JSON. A page saves a whole value, so what the person did is the difference from the value that the
 * page had. That difference is applied to what is stored now. `undefined` stands for a value that is not there.
 */

export type Values = Record<string, unknown>;

const ID_NAMES = ["id", "uuid", "key", "name", "title", "date"];

export const isRecord = (value: unknown): value is Values =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Unlike `values[key]`, it finds nothing under a name such as `constructor`. */
export const valueAt = (values: Values, key: string) => (Object.hasOwn(values, key) ? values[key] : undefined);

export const same = (a: unknown, b: unknown) => a === b || textOf(a) === textOf(b);

/** Where both sides changed one number or word, `mine` wins, and the other value is added to `replaced`. */
export function merge(base: unknown, mine: unknown, theirs: unknown, replaced: unknown[]): unknown {
  if (same(base, theirs) || same(mine, theirs)) return mine;
  if (same(base, mine)) return theirs;
  const sides = [mine, theirs].filter((side) => side !== undefined);
  const isRemoved = sides.length === 1;
  if (sides.every(Array.isArray)) return mergeLists(asList(base), asList(mine), asList(theirs), replaced);
  // A record that one side removed and the other edited stays whole, unless it is only a set of ticks.
  if (sides.every(isRecord) && (!isRemoved || Object.values(sides[0]).every(isTick))) {
    const [old, ours, others] = [base, mine, theirs].map((side) => new Map(Object.entries(isRecord(side) ? side : {})));
    return Object.fromEntries(mergeMaps(old, ours, others, replaced));
  }
  if (isRemoved) return sides[0];
  // With nothing to start from, a blank is the page's default and not something that the person entered.
  if (base === undefined && (!mine || !theirs)) return mine || theirs;
  if (typeof mine === "string" && typeof theirs === "string") {
    const old = typeof base === "string" ? base : "";
    if (parsed(mine) && parsed(theirs))
      return JSON.stringify(merge(parsed(old), parsed(mine), parsed(theirs), replaced));
    if (`${mine}${theirs}`.includes("\n")) {
      return mergeItems(old ? old.split("\n") : [], mine.split("\n"), theirs.split("\n"), replaced).join("\n");
    }
  }
  if (theirs) replaced.push(theirs);
  return mine;
}

/** Roughly how many small edits lie between two values. */
export function distance(a: unknown, b: unknown): number {
  if (same(a, b)) return 0;
  const sides = [a, b].filter((side) => side !== undefined);
  const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);
  if (sides.every(Array.isArray) || sides.every(isRecord)) {
    const [first, second] = sides.every(Array.isArray)
      ? byIdentity([asList(a), asList(b)])
      : [a, b].map((side) => new Map(Object.entries(side ?? {})));
    const keys = new Set([...first.keys(), ...second.keys()]);
    return sum([...keys].map((key) => distance(first.get(key), second.get(key))));
  }
  return sides.length;
}

function mergeMaps<Key>(
  base: Map<Key, unknown>,
  mine: Map<Key, unknown>,
  theirs: Map<Key, unknown>,
  replaced: unknown[],
) {
  const merged = new Map<Key, unknown>();
  for (const key of new Set([...theirs.keys(), ...mine.keys()])) {
    const value = merge(base.get(key), mine.get(key), theirs.get(key), replaced);
    if (value !== undefined) merged.set(key, value);
  }
  return merged;
}

function mergeLists(base: unknown[], mine: unknown[], theirs: unknown[], replaced: unknown[]): unknown[] {
  if (!isGrid(base, mine, theirs)) return mergeItems(base, mine, theirs, replaced);
  const length = Math.max(mine.length, theirs.length);
  return Array.from({ length }, (_, at) => merge(base[at], mine[at], theirs[at], replaced) ?? null);
}

/** Whether an item's position says what it is, as with a tick or a count for each day of the week. */
function isGrid(base: unknown[], mine: unknown[], theirs: unknown[]): boolean {
  const items = [...base, ...mine, ...theirs];
  if (items.every(isTick)) return true;
  if (mine.length !== theirs.length || (base.length && base.length !== mine.length)) return false;
  const hasBlanks = (list: unknown[]) => list.flat().filter((item) => !item).length > 1;
  if ([base, mine, theirs].some(hasBlanks)) return true;
  return base.length > 0 && items.every((item) => typeof item === "number" || Array.isArray(item));
}

function mergeItems(base: unknown[], mine: unknown[], theirs: unknown[], replaced: unknown[]): unknown[] {
  const [old, ours, others] = byIdentity([base, mine, theirs]);
  // Two tabs can give one number to different new records.
  for (const [key, item] of [...ours]) {
    if (!old.has(key) && others.has(key) && clash(item, others.get(key))) {
      ours.delete(key);
      ours.set(`another ${key}`, item);
    }
  }
  const merged = mergeMaps(old, ours, others, replaced);
  const shared = (side: Map<string, unknown>) => [...side.keys()].filter((key) => old.has(key) && ours.has(key));
  const isReordered = !same(shared(old), shared(ours));
  const keys = isReordered
    ? interleaved([...ours.keys()], [...others.keys()])
    : interleaved([...others.keys()], [...ours.keys()]);
  const items = keys.filter((key) => merged.has(key)).map((key) => merged.get(key));
  return [base, mine, theirs].every(isSorted) ? items.sort(compare) : items;
}

/** All of `first` in its order, with what only `second` has put before the item that follows it there. */
function interleaved(first: string[], second: string[]): string[] {
  const known = new Set(first);
  const before = new Map<string, string[]>();
  let waiting: string[] = [];
  for (const key of second) {
    if (known.has(key)) {
      before.set(key, waiting);
      waiting = [];
    } else waiting.push(key);
  }
  return [...first.flatMap((key) => [...(before.get(key) ?? []), key]), ...waiting];
}

/** Each list by a name for each item: a field that tells its records apart, or else the item itself and its count. */
function byIdentity(lists: unknown[][]): Map<string, unknown>[] {
  const field = identifyingField(lists);
  return lists.map((list) => {
    const counts = new Map<string, number>();
    const named = list.map((item): [string, unknown] => {
      const name = textOf(field === undefined ? item : (item as Values)[field]);
      counts.set(name, (counts.get(name) ?? 0) + 1);
      return [`${name} ${counts.get(name)}`, item];
    });
    return new Map(named);
  });
}

function identifyingField(lists: unknown[][]): string | undefined {
  const records = lists.flat();
  if (!records.length || !records.every(isRecord)) return;
  const texts = Object.keys(records[0]).filter((field) => typeof records[0][field] === "string");
  return [...ID_NAMES, ...texts].find((field) =>
    (lists as Values[][]).every((list) => {
      const names = list.map((record) => valueAt(record, field));
      return names.every((name) => ["string", "number"].includes(typeof name)) && new Set(names).size === list.length;
    }),
  );
}

function clash(a: unknown, b: unknown): boolean {
  const clashes: unknown[] = [];
  merge(undefined, a, b, clashes);
  return clashes.length > 0;
}

function parsed(text: string): unknown {
  try {
    return /^[[{]/.test(text) ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

/** The order of an object's keys makes no difference to it. */
function textOf(value: unknown): string {
  const sorted = (record: Values) => Object.fromEntries(Object.entries(record).sort(([a], [b]) => compare(a, b)));
  return JSON.stringify(value, (_, item) => (isRecord(item) ? sorted(item) : item));
}

const asList = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
const isTick = (value: unknown) => typeof value === "boolean" || value === null;
const compare = (a: unknown, b: unknown) =>
  Number((a as string) > (b as string)) - Number((a as string) < (b as string));
const isSorted = (list: unknown[]) =>
  list.every((item, at) => typeof item !== "object" && (at === 0 || compare(list[at - 1], item) < 0));
