/** What a page wants to save or send, in words. Its own text is always in quotes, so that it cannot pass for the app's. */
import { isRecord, same, valueAt } from "./merge";
import { partsOf, type Save } from "./saves";

const LABELS = new Map([
  ["method", "Method"],
  ["path", "Path"],
  ["toolName", "Tool"],
  ["params", "With"],
  ["args", "With"],
  ["appendSeries", "Add to the history of"],
  ["pruneSeries", "Drop older points of"],
]);

export function plainly(value: unknown): string {
  if (typeof value === "string") return `“${value}”`;
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value === "number") return String(value);
  const nested = (item: unknown) => (item && typeof item === "object" ? `(${plainly(item)})` : plainly(item));
  const parts = Array.isArray(value)
    ? value.map(nested)
    : Object.entries(value ?? {}).map(([name, item]) => `${named(name)}: ${nested(item)}`);
  return parts.join(", ") || "nothing";
}

/** A line for each field of an action's invocation, or of a patch. */
export function fieldsOf(value: unknown): string[] {
  if (!isRecord(value)) return value == null ? [] : [plainly(value)];
  return Object.entries(value).map(([name, item]) => `${LABELS.get(name) ?? plainly(name)}: ${plainly(item)}`);
}

/** A line for each thing that a save changes. */
export function changesOf({ patch, base }: Save): string[] {
  const { changes, rest } = partsOf(patch);
  const lines = [...changes].flatMap(([key, value]) => differences(plainly(key), valueAt(base, key), value));
  return [...lines, ...fieldsOf(rest)];
}

function differences(place: string, old: unknown, now: unknown): string[] {
  if (now === undefined) return [`Remove ${place}`];
  if (isRecord(old) && isRecord(now) && !same(old, now)) {
    return Object.keys({ ...old, ...now })
      .filter((name) => !same(valueAt(old, name), valueAt(now, name)))
      .flatMap((name) => differences(`${plainly(name)} in ${place}`, valueAt(old, name), valueAt(now, name)));
  }
  if (Array.isArray(old) && Array.isArray(now)) {
    const [added, removed] = [without(now, old), without(old, now)];
    if (added.length && !removed.length) return [`Add ${plainly(added)} to ${place}`];
    if (removed.length && !added.length) return [`Remove ${plainly(removed)} from ${place}`];
  }
  return [`Set ${place} to ${plainly(now)}`];
}

/** An item that is there twice must be taken away twice. */
function without(items: unknown[], others: unknown[]): unknown[] {
  const counts = new Map<string, number>();
  for (const text of others.map((item) => JSON.stringify(item))) counts.set(text, (counts.get(text) ?? 0) + 1);
  return items.filter((item) => {
    const text = JSON.stringify(item);
    const left = counts.get(text) ?? 0;
    counts.set(text, left - 1);
    return left <= 0;
  });
}

const named = (name: string) => (/^\w+$/.test(name) ? name : plainly(name));
