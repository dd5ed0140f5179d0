import { EditorSelection, type SelectionRange } from "@codemirror/state";
import { EditorView, ViewPlugin, type ViewUpdate } from "@codemirror/view";
import { api, got } from "../../api/client";
import { pastedFiles, uploadOf } from "../../api/uploads";
import { toasts } from "../../state/toasts.svelte";
import { attempt } from "../../state/work.svelte";
import { changes } from "../changes.svelte";
import { at } from "../paths";

/** Saves files, and writes their embeds where they were put, however the text has changed meanwhile. */
class Attaching {
  #waiting = new Set<{ range: SelectionRange }>();
  #isClosed = false;

  constructor(
    private readonly view: EditorView,
    private readonly path: string,
  ) {}

  update({ changes }: ViewUpdate) {
    for (const place of this.#waiting) place.range = place.range.map(changes);
  }

  destroy() {
    this.#isClosed = true;
  }

  /** False leaves the event to the editor, which puts in the words of a text file. */
  take(files: File[], range: SelectionRange): boolean {
    if (this.view.state.readOnly || files.every(({ type }) => type.startsWith("text/"))) return false;
    this.#attach(files, range);
    return true;
  }

  async #attach(files: File[], range: SelectionRange) {
    const textOf = ({ from, to }: SelectionRange) => this.view.state.sliceDoc(from, to);
    const [place, selected, embeds] = [{ range }, textOf(range), [] as string[]];
    this.#waiting.add(place);
    for (const file of files) await attempt(async () => embeds.push(await this.#save(file)));
    this.#waiting.delete(place);
    if (!embeds.length) return;
    if (this.#isClosed) return toasts.show(`Saved, but not linked, because you left the editor: ${embeds.join(" ")}`);
    const { to } = place.range;
    const from = textOf(place.range) === selected ? place.range.from : to; // What was typed since is never replaced.
    const edit = this.view.state.changes({ from, to, insert: embeds.join("\n") });
    const selection = EditorSelection.cursor(edit.mapPos(this.view.state.selection.main.to, 1));
    this.view.dispatch({ changes: edit, selection });
  }

  async #save(file: File): Promise<string> {
    const options = { ...at(this.path, { name: file.name }), ...(await uploadOf(file)) };
    return got(changes.after(api.POST("/api/notes/attachment", options)));
  }
}

/** A picture that is pasted or dropped is saved in the vault, and embedded. */
export const attachments = (path: string) =>
  ViewPlugin.define((view) => new Attaching(view, path), {
    eventHandlers: {
      paste({ clipboardData: data }, view) {
        // Cells that are copied from a sheet come as formatted text and as a picture.
        if (!data || (data.getData("text/plain") && data.getData("text/html"))) return false;
        return this.take(pastedFiles(data), view.state.selection.main);
      },
      drop(event, view) {
        return this.take(
          [...(event.dataTransfer?.files ?? [])],
          EditorSelection.cursor(view.posAtCoords(event, false)),
        );
      },
    },
  });
