/** A list as it is typed in a cell. Commas and line ends part its items. */

const QUOTED = /\s*"((?:[^"]|"")*)"[ \t]*(?=[,\n]|$)/;
// A comma is part of a link, of an address, of words in brackets, and of a number such as 1,200.
const BARE = /(?:\[\[.*?\]\]|\[.*?\]|\(.*?\)|https?:\/\/\S*[^\s,]|(?<!\d)\d{1,3}(?:,\d{3})+(?!\d)|[^,\n])+/;
const ITEM = new RegExp(`${QUOTED.source}|${BARE.source}`, "g");

export const listFrom = (typed: string): string[] =>
  [...typed.matchAll(ITEM)].map(([bare, quoted]) => quoted?.replaceAll('""', '"') ?? bare.trim()).filter(Boolean);

/** An item that would not be read back whole stands in quotes. */
export const typedFrom = (items: string[]): string =>
  items.map((item) => (listFrom(item)[0] === item ? item : `"${item.replaceAll('"', '""')}"`)).join("\n");
