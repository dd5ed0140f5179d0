import { StateEffect, StateField, type Line } from "@codemirror/state";
import { Decoration, EditorView, type DecorationSet } from "@codemirror/view";
import { spanOf, type Span } from "../phrases";

const mark = Decoration.mark({ tagName: "mark", class: "cm-searchMatch" });

export const showFound = StateEffect.define<Span | undefined>();

/** Marks what a search led to, until the text changes. A selection would be replaced by the next key. */
export const found = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, docChanged }) {
    const effect = effects.find((one) => one.is(showFound));
    if (effect?.value) return Decoration.set(mark.range(...effect.value));
    return effect || docChanged ? Decoration.none : marks;
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** Where a phrase is in the document. It is all of its line if a link's address stands among its words. */
export function foundIn({ from, text }: Line, phrase?: string): Span | undefined {
  if (!phrase || !text) return;
  const [start, end] = spanOf(phrase, text) ?? [0, text.length];
  return [from + start, from + end];
}
