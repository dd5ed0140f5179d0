export type Span = [from: number, to: number];

/** What a search does not tell apart, and the marks that a note does not show. */
const IGNORED = /[\s\p{M}\p{Pd}\p{Pi}\p{Pf}'"‚„ʼ−*_=~`[\]\\]/gu;

const bare = (text: string) => text.normalize("NFKD").toUpperCase().replace(IGNORED, "");

/** Where a phrase first stands in a text, from `start` on. The server has found its line, so a loose match will do. */
export function spanOf(phrase: string, text: string, start = 0): Span | undefined {
  const spans: Span[] = [];
  let letters = "";
  for (const { 0: character, index } of text.slice(start).matchAll(/\P{M}\p{M}*/gu)) {
    letters += bare(character);
    while (spans.length < letters.length) spans.push([start + index, start + index + character.length]);
  }
  const wanted = bare(phrase);
  const found = wanted ? letters.indexOf(wanted) : -1;
  return found < 0 ? undefined : [spans[found][0], spans[found + wanted.length - 1][1]];
}
