import { createContext } from "svelte";
import type { OpenText } from "../notes/text.svelte";
import { added, changed, read, type List } from "./format";

type Step = { before: string; after: string; typedIn?: string };

/** A canvas while it is open, with its own undo. */
export class Edits {
  readonly board = $derived.by(() => read(this.note.text));
  readonly isFixed = $derived.by(() => this.board.isBroken || Boolean(this.note.disk?.why_fixed));
  /** The card whose words are being typed. */
  typingIn = $state<string>();
  #steps: Step[] = [];
  #undone: Step[] = [];

  constructor(readonly note: OpenText) {}

  add(list: List, item: object): string {
    const [text, id] = added(this.note.text, list, item);
    this.#make(text);
    return id;
  }

  change(...changes: [List, string, object?][]) {
    this.#make(changes.reduce((text, change) => changed(text, ...change), this.note.text));
  }

  /** A run of typing in one card or arrow is one step. */
  type(list: List, id: string, words: object) {
    this.#make(changed(this.note.text, list, id, words), id);
  }

  /** Neither goes past a change that another program made. */
  undo() {
    if (this.#steps.at(-1)?.after !== this.note.text) return;
    this.#undone.push(this.#steps.pop()!);
    this.note.type(this.#undone.at(-1)!.before);
  }

  redo() {
    if (this.#undone.at(-1)?.before !== this.note.text) return;
    this.#steps.push(this.#undone.pop()!);
    this.note.type(this.#steps.at(-1)!.after);
  }

  #make(after: string, typedIn?: string) {
    if (after === this.note.text || this.isFixed) return;
    const last = this.#steps.at(-1);
    const goesOn = typedIn && last?.typedIn === typedIn && last.after === this.note.text;
    const before = goesOn ? this.#steps.pop()!.before : this.note.text;
    [this.#steps, this.#undone] = [[...this.#steps.slice(-100), { before, after, typedIn }], []];
    this.note.type(after);
  }
}

export const [theEdits, provideEdits] = createContext<Edits>();
