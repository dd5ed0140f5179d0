import { on } from "svelte/events";
import { OUTDATED } from "../api/client";
import type { Waiting } from "../api/schema";
import type { OpenTask } from "../sheet/task.svelte";
import { toasts } from "../state/toasts.svelte";
import { Action } from "../state/work.svelte";

const ARMING_MS = 400;

export interface GateProps {
  task: OpenTask;
  waiting: Waiting;
  decision: Decision;
}

/** For `{@attach}`. The second half of a double click, or a key that is held down, was meant for what was there before. */
export function freshPressesOnly(card: HTMLElement) {
  function ignoreRepeat(event: MouseEvent | KeyboardEvent) {
    const isRepeat = event instanceof KeyboardEvent ? event.repeat && event.key === "Enter" : event.detail > 1;
    const decides = (event.target as Element).closest("button[aria-disabled]"); // All that can be held have it.
    if (!isRepeat || !decides) return;
    event.preventDefault();
    event.stopPropagation();
  }

  const stops = (["click", "keydown"] as const).map((type) => on(card, type, ignoreRepeat, { capture: true }));
  return () => stops.forEach((stop) => stop());
}

/** A gate's decision. Clicks just after it appears are ignored, because they were meant for what was there before. */
export class Decision extends Action {
  #isArmed = $state(false);

  constructor(private readonly task: OpenTask) {
    super();
    setTimeout(() => (this.#isArmed = true), ARMING_MS);
  }

  get isHeld(): boolean {
    return this.busy || !this.#isArmed;
  }

  async make(call: () => Promise<unknown>): Promise<boolean> {
    if (this.isHeld) return false;
    const made = await this.run(() => this.task.goOn(call));
    if (this.refusal?.status === OUTDATED) {
      toasts.show(`${this.refusal.message} Your decision was not used.`, { isBad: true }); // The gate may be gone.
      this.refusal = undefined;
    }
    return made;
  }
}
