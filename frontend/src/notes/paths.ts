import { href } from "../state/route.svelte";
import { nameOf } from "../words";

export const isMarkdown = (path: string) => /\.md$/i.test(path);
export const isCanvas = (path: string) => /\.canvas$/i.test(path);
export const isTodo = (path: string) => /\.todo\.md$/i.test(path);
export const titleOf = (path: string) => nameOf(path).replace(/(\.todo)?\.md$|\.canvas$/i, "");
export const sourceOf = (path: string) => /^@[^/]*/.exec(path)?.[0] ?? "";
export const joined = (folder: string, name: string) => (folder ? `${folder}/${name}` : name);
export const noteHref = (path: string, line?: number | null) => href("notes", path, line ? `${line}` : "");

/** The parameters of a call about one file. */
export const at = <More extends object>(path: string, more?: More) => ({
  params: { query: { path, ...(more as More) } },
});

/** Text with each wikilink as it would show. */
export const unlinked = (text: string) => text.replace(/\[\[(?:[^[\]|]*\|)?([^[\]]+)\]\]/g, "$1");

/** A line to go to, from 1. Infinity is the end. */
export interface Place {
  number: number;
  isTop?: boolean;
}

/** What no wikilink can hold in a name. */
export const UNLINKABLE = /[#|^[\]`]/;
