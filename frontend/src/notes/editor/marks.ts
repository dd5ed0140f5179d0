import { EditorSelection } from "@codemirror/state";
import { keymap, type Command } from "@codemirror/view";

/** Puts a mark around each selection, or takes it off again. */
const around =
  (mark: string): Command =>
  (view) => {
    const { state } = view;
    const edit = state.changeByRange(({ from, to }) => {
      const isOn = state.sliceDoc(from - mark.length, from) === mark && state.sliceDoc(to, to + mark.length) === mark;
      const changes = isOn
        ? [
            { from: from - mark.length, to: from },
            { from: to, to: to + mark.length },
          ]
        : [from, to].map((from) => ({ from, insert: mark }));
      const shift = isOn ? -mark.length : mark.length;
      return { changes, range: EditorSelection.range(from + shift, to + shift) };
    });
    if (!state.readOnly) view.dispatch(edit);
    return true;
  };

const tick: Command = (view) => {
  const { from, text } = view.state.doc.lineAt(view.state.selection.main.head);
  const [old, indent, bullet = "- ", box] = /^([\s>]*)([-*+] |\d+[.)] )?(?:\[(.)\] )?/u.exec(text)!;
  const insert = `${indent}${bullet}[${box === " " ? "x" : " "}] `;
  if (!view.state.readOnly)
    view.dispatch({
      changes: { from, to: from + old.length, insert },
      selection: { anchor: from + text.length + insert.length - old.length },
    });
  return true;
};

export const marks = keymap.of([
  { key: "Mod-b", run: around("**") },
  { key: "Mod-i", run: around("_") },
  { key: "Mod-Enter", run: tick },
]);
