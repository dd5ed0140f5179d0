const BOX = /\[.\]/u;

/** `text` after a click on a checkbox that was drawn from `source`. Undefined if its line has changed since. */
export function afterClick(box: HTMLInputElement, text: string, source: string): string | undefined {
  const [lines, number] = [text.split("\n"), Number(box.dataset.box) - 1];
  if (lines[number]?.replace(BOX, "") !== source.split("\n")[number]?.replace(BOX, "")) return;
  return lines.with(number, lines[number].replace(BOX, box.checked ? "[x]" : "[ ]")).join("\n");
}
