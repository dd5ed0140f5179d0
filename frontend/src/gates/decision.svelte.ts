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
