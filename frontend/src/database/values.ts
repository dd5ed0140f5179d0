/** What a typed value means, for sorting, filtering and grouping. */

import { unlinked } from "../notes/paths";

const collator = new Intl.Collator(undefined, { numeric: true, sensitivity: "accent" });
const AMOUNT = /^(?<minus>[-−]?)\+?\p{Sc}?\s?(?<also>-?)(?<digits>[.,]?\d[\d.,'\s]*?)\s?[\p{Sc}%]?$/u;
const SPELLINGS: [RegExp, string][] = [
  [/^([1-9]\d{0,2}([,'\s]\d{3})+|\d*)(\.\d+)?$/, "."],
  [/^([1-9]\d{0,2}([.'\s]\d{3})+|\d*)(,\d+)?$/, ","],
];
const MOMENT = /^\d{4}-\d\d-\d\d([t ]\d\d:\d\d.*)?$/;
const PERIOD = /^\d{4}(-\d\d){0,2}([t ]\d\d(:\d\d)?)?$/;

/** A link is its note's name, whatever its path and its label. */
export const named = (item: string) =>
  unlinked(item.replace(/^\s*\[\[(?:[^[\]|#]*\/)?([^[\]|]+?)(?:\.md)?(?:\|[^[\]]*)?\]\]\s*$/, "$1"));

export const plain = (item: string) =>
  named(item)
    .trim()
    .toLowerCase()
    .replace(/^#(?=\S)/, "");

/** NaN unless it is a number, with or without a currency. `1,200` is over a thousand, and `1,20` and `1.200` are not. */
function amount(text: string): number {
  const { minus, also, digits } = AMOUNT.exec(text)?.groups ?? {};
  const point = digits && SPELLINGS.find(([spelling]) => spelling.test(digits))?.[1];
  if (!point) return NaN;
  const [whole, fraction = ""] = digits.split(point);
  return Number(`${whole.replace(/\D/g, "")}.${fraction}`) * (minus || also ? -1 : 1);
}

/** Worked out once for each row, since a sort compares it many times. */
export const rankOf = (text: string) => ({
  number: amount(text),
  text: MOMENT.test(text) ? text.replace(" ", "t") : text,
});

/** Numbers come before texts. */
export function compare(a: ReturnType<typeof rankOf>, b: ReturnType<typeof rankOf>): number {
  if (!isNaN(a.number) && !isNaN(b.number)) return a.number - b.number;
  return Number(isNaN(a.number)) - Number(isNaN(b.number)) || collator.compare(a.text, b.text);
}

/** NaN if they are of different kinds. A time compares as equal to its own day, month or year. */
export function against(item: string, wanted: string): number {
  if (MOMENT.test(item) && PERIOD.test(wanted))
    return collator.compare(item.slice(0, wanted.length).replace(" ", "t"), wanted.replace(" ", "t"));
  const [a, b, currency] = [rankOf(item), rankOf(wanted), /\p{Sc}/u.exec(wanted)?.[0]];
  const isAlike = isNaN(a.number) ? isNaN(b.number) : !isNaN(b.number) && (!currency || item.includes(currency));
  return isAlike ? compare(a, b) : NaN;
}
