import { distance, isRecord, merge, same, valueAt, type Values } from "./merge";

/** A page's `save`, with all that is needed to store it later. */
export interface Save {
  id: string;
  at: number;
  slug: string;
  /** Which page of which workspace it is for, because another can come to have the same slug and address. */
  owner: string;
  patch: unknown;
  /** What the page had under the keys that it sets or deletes. */
  base: Values;
  /** By a click in the page, or by the person's answer. */
  isConfirmed: boolean;
}

/** The data after a save, and the patch that makes it so. */
export function applied({ patch, base }: Save, stored: Values) {
  const { changes, rest } = partsOf(patch);
  const kv = new Map(Object.entries(stored));
  const replaced: unknown[] = [];
  for (const [key, mine] of changes) kv.set(key, merge(valueAt(base, key), mine, kv.get(key), replaced));
  const kept = [...kv].filter(([, value]) => value !== undefined);
  const set = Object.fromEntries(kept.filter(([key]) => changes.has(key)));
  const deleted = [...changes.keys()].filter((key) => kv.get(key) === undefined);
  return { kv: Object.fromEntries(kept), patch: changes.size ? { ...rest, set, delete: deleted } : patch, replaced };
}

/** Follows which values a page has, so that each of its saves can be stored as a change to them. */
export class PageValues {
  #sent = new Map<number, Values>();
  #count = 0;
  #received: Values = {};
  #savedSince = new Map<string, unknown>();

  /** `getsData` is false for a page that has only its own saves to go on after it opens. */
  constructor(private readonly getsData: boolean) {}

  /** Returns the number by which the frame will say that these have arrived. */
  send(kv: Values): number {
    if (!this.#count) this.#received = kv;
    this.#sent.set(++this.#count, kv);
    return this.#count;
  }

  arrived(number: number) {
    const kv = this.#sent.get(number);
    if (!kv) return;
    this.#sent.delete(number);
    this.#received = kv;
    this.#savedSince.clear();
  }

  /** Notes a save, and returns its base. */
  save(patch: unknown): Values {
    const { changes } = partsOf(patch);
    const base = Object.fromEntries([...changes].map(([key, value]) => [key, this.#baseOf(key, value)]));
    changes.forEach((value, key) => this.#savedSince.set(key, value));
    return base;
  }

  /** What a save would have stored is then part of the page's next save under the same key. */
  takeBack({ patch, base }: Save) {
    for (const [key, value] of partsOf(patch).changes) {
      if (same(this.#savedSince.get(key), value)) this.#savedSince.set(key, valueAt(base, key));
    }
  }

  /** Some pages build on their own last save, and others on the data that they were last sent. This picks whichever is closer. */
  #baseOf(key: string, value: unknown): unknown {
    const [received, saved] = [valueAt(this.#received, key), this.#savedSince.get(key)];
    if (!this.#savedSince.has(key)) return received;
    if (!this.getsData || same(value, received)) return saved;
    return distance(received, value) < distance(saved, value) ? received : saved;
  }
}

/** Each key's new value, which is `undefined` if it is deleted. What is malformed is left for the server to refuse. */
export function partsOf(patch: unknown): { changes: Map<string, unknown>; rest: Values } {
  const fields = isRecord(patch) ? Object.entries(patch) : [];
  const [set, deleted] = ["set", "delete"].map((name) => fields.find(([key]) => key.trim().toLowerCase() === name));
  const [values, keys] = [set ? set[1] : {}, deleted ? deleted[1] : []];
  const changes = new Map<string, unknown>();
  if (isRecord(values) && Array.isArray(keys)) {
    Object.entries(values).forEach(([key, value]) => changes.set(key, value));
    keys.forEach((key) => changes.set(key, undefined));
  }
  return { changes, rest: Object.fromEntries(fields.filter((field) => field !== set && field !== deleted)) };
}
