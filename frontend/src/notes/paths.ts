import { href } from "../state/route.svelte";
import { nameOf } from "../words";

export const isMarkdown = (path: string) => /\.md$/i.test(path);
export const isCanvas = (path: string) => /\.canvas$/i.test(path);
export const isTodo = (path: string) => /\.todo\.md$/i.test(path);
export const titleOf = (path: string) => nameOf(path).replace(/(\.todo)?\.md$|\.canvas$/i, "");
export const sourceOf = (path: string) => /^@[^/]*/.exec(path)?.[0] ?? "";
export const joined = (folder: string, name: string) => (folder ? `${folder}/${name}` : name);
export const noteHref = (path: string, line?: number | null, phrase = "") =>
  href("notes", path, line ? `${line}${phrase && `:${phrase}`}` : "");

/** The place that `noteHref` put in an address. */
export function placeIn(quote: string): Place | undefined {
  const [line, ...phrase] = quote.split(":");
  return Number(line) >= 1 ? { number: Math.floor(Number(line)), phrase: phrase.join(":") } : undefined;
}

/** The parameters of a call about one file. */
export const at = <More extends object>(path: string, more?: More) => ({
  params: { query: { path, ...(more as More) } },
});

/** Text with each wikilink as it would show. */
export const unlinked = (text: string) => text.replace(/\[\[(?:[^[\]|]*\|)?([^[\]]+)\]\]/g, "$1");

/** A line to go to, from 1. Infinity is the end. */
export interface Place {
  number: number;
  /** What was searched for, and is on that line. */
  phrase?: string;
  isTop?: boolean;
}

/** What no wikilink can hold in a name. */
export const UNLINKABLE = /[#|^[\]`]/;
