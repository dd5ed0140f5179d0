import { OUTDATED } from "../api/client";
import { Kept } from "../state/kept.svelte";
import { ownKey } from "../state/place";
import { Action } from "../state/work.svelte";

/** An edit to one part of a record: the text that it began from, and what it is now. Null if there is none. */
export class Edit extends Kept<{ base: string; text: string } | null> {
  readonly saving = new Action();

  constructor(workspace: string, id: string, part: string) {
    super(ownKey(`edit ${id} ${part}`, workspace), null, sessionStorage);
  }

  get text(): string {
    return this.value?.text ?? "";
  }

  set text(text: string) {
    if (this.value) this.value = { ...this.value, text };
  }

  get isChanged(): boolean {
    return this.value?.text !== this.value?.base;
  }

  get hasClashed(): boolean {
    return this.saving.refusal?.status === OUTDATED;
  }

  end() {
    this.value = null;
    this.saving.refusal = undefined;
  }
}
