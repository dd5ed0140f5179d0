import { unlinked } from "../notes/paths";
import { itemsOf, type Row } from "./rows";
import { against, compare, plain, rankOf } from "./values";

export interface Filter {
  key: string;
  test: keyof typeof TESTS;
  value: string;
}

export interface Query {
  view: "table" | "board" | "gallery";
  kind: "all" | "notes" | "todos";
  text: string;
  filters: Filter[];
  sort: { key: string; isDescending: boolean };
  group: string;
  /** Null for those that the rows use most. */
  columns: string[] | null;
}

export const BLANK: Query = {
  view: "table",
  kind: "all",
  text: "",
  filters: [],
  sort: { key: ":name", isDescending: false },
  group: "",
  columns: null,
};

export const TESTS = {
  contains: (items: string[], value: string) => items.some((item) => item.includes(value)),
  is: (items: string[], value: string) => items.some((item) => against(item, value) === 0),
  "is not": (items: string[], value: string) => items.every((item) => against(item, value) !== 0),
  "is over": (items: string[], value: string) => items.some((item) => against(item, value) > 0),
  "is under": (items: string[], value: string) => items.some((item) => against(item, value) < 0),
  "is set": (items: string[]) => items.length > 0,
  "is empty": (items: string[]) => !items.length,
};

export const needsValue = ({ test }: Filter) => TESTS[test].length > 1;

/** `#tag` takes in the tags below it, and `Folder/` all that is in the folder. */
function holds(row: Row, text: string): boolean {
  if (text.endsWith("/")) return `/${row.path.toLowerCase()}`.includes(`/${text}`);
  const all = () => [...row.cells.values()].flat().join("\n").toLowerCase();
  return text
    .split(/\s+/)
    .every((word) =>
      word[0] === "#" ? row.tags.some((tag) => `#${tag.toLowerCase()}/`.startsWith(`${word}/`)) : all().includes(word),
    );
}

/** A link is found by its note's name, and by what it shows. */
const spellingsOf = (row: Row, key: string) =>
  itemsOf(row, key).flatMap((item) => [plain(item), plain(unlinked(item))]);

export function selected(rows: Row[], { kind, text, filters, sort }: Query): Row[] {
  const [wanted, active] = [text.trim().toLowerCase(), filters.filter((one) => one.value.trim() || !needsValue(one))];
  const kept = rows
    .filter((row) => kind === "all" || (kind === "todos") === Boolean(row.todo))
    .filter((row) => active.every(({ key, test, value }) => TESTS[test](spellingsOf(row, key), plain(value))))
    .filter((row) => !wanted || holds(row, wanted))
    .map((row) => [rankOf(plain(unlinked(itemsOf(row, sort.key)[0] ?? ""))), row] as const);
  // Rows with no value come last either way.
  kept.sort(([a], [b]) => Number(!a.text) - Number(!b.text) || compare(a, b) * (sort.isDescending ? -1 : 1));
  return kept.map(([, row]) => row);
}

export interface Group {
  /** As the first of its rows spells it. Empty for the rows that have none. */
  value: string;
  rows: Row[];
}

/** A row with a list is in the group of each item. Those in `first` and `kept` are there even if empty. */
export function grouped(rows: Row[], key: string, first: string[] = [], kept: string[] = []): Group[] {
  const groups = new Map([...kept, ...first].map((value) => [plain(value), { value, rows: [] as Row[] }]));
  for (const row of rows) {
    const items = itemsOf(row, key);
    for (const [name, value] of new Map((items.length ? items : [""]).map((item) => [plain(item), item]))) {
      groups
        .set(name, groups.get(name) ?? { value, rows: [] })
        .get(name)!
        .rows.push(row);
    }
  }
  const rank = (name: string) => (first.includes(name) ? first.indexOf(name) : first.length + Number(!name));
  return [...groups].sort(([a], [b]) => rank(a) - rank(b) || compare(rankOf(a), rankOf(b))).map(([, group]) => group);
}

export const isSame = (a: string, b: string) => plain(a) === plain(b);

/** The frontmatter's keys, those that most rows have a value for first. */
export function keysOf(rows: Row[]): string[] {
  const counts = new Map<string, number>();
  for (const { cells } of rows) {
    for (const [key, value] of cells)
      if (key[0] !== ":") counts.set(key, (counts.get(key) ?? 0) + (value.length ? 1 : 0.01));
  }
  return [...counts].sort(([, a], [, b]) => b - a).map(([key]) => key);
}
