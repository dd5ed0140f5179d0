import type { Row } from "../api/schema";
import { sourceOf } from "../notes/paths";
import { folderOf } from "../words";
import { filing } from "./filing.svelte";
import type { Line } from "./outline";
import { tree } from "./tree.svelte";

const UNFOLDS_AFTER_MS = 800;

/** Dragging a todo in the tree. Every line stands for the folder that it is, or is in. */
export class Drag {
  row = $state.raw<Row>();
  /** The folder that it would go to. */
  into = $state<string>();
  #unfolding?: ReturnType<typeof setTimeout>;

  handlers(line: Line) {
    return {
      ondragstart: (event: DragEvent) => line.kind === "todo" && this.#start(event, line.row),
      ondragover: (event: DragEvent) => this.#over(event, line.folder),
      ondragleave: (event: DragEvent) => this.#leave(event),
      ondrop: (event: DragEvent) => this.#drop(event),
      ondragend: () => this.#end(),
    };
  }

  #start(event: DragEvent, row: Row) {
    if (row.is_copy) return event.preventDefault();
    const data = event.dataTransfer!;
    data.clearData(); // Or a field would take the link's address.
    data.setData("application/x-fabr-todo", row.id);
    data.effectAllowed = "move";
    data.setDragImage(event.target as Element, event.offsetX, event.offsetY);
    this.row = row;
  }

  #over(event: DragEvent, folder: string) {
    if (!this.row) return;
    const fits = folder !== folderOf(this.row.path) && sourceOf(folder) === sourceOf(this.row.path);
    this.#aim(fits ? folder : undefined);
    if (fits) event.preventDefault();
  }

  #leave({ currentTarget, relatedTarget }: DragEvent) {
    if (!(currentTarget as Element).parentElement!.contains(relatedTarget as Node)) this.#aim(undefined);
  }

  #drop(event: DragEvent) {
    if (!this.row || this.into === undefined) return;
    event.preventDefault();
    filing.move(this.row, this.into);
    this.#end();
  }

  #end() {
    this.row = undefined;
    this.#aim(undefined);
  }

  #aim(folder?: string) {
    if (folder === this.into) return;
    this.into = folder;
    clearTimeout(this.#unfolding);
    if (folder) this.#unfolding = setTimeout(() => tree.unfold(folder, true), UNFOLDS_AFTER_MS);
  }
}
