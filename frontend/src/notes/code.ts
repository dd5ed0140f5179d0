import hljs from "highlight.js/lib/common";

const LONGEST = 50_000;

/** Colours a block of code, if its language is a common one. */
export function colour(code: HTMLElement, language: string) {
  if (hljs.getLanguage(language) && code.textContent.length <= LONGEST)
    code.innerHTML = hljs.highlight(code.textContent, { language }).value;
}
