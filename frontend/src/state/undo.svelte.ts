import { Refused, UNREACHABLE } from "../api/client";
import { toasts, type Toast } from "./toasts.svelte";
import { attempt } from "./work.svelte";

interface Step {
  /** It must tell the person what it did, because the todo may be out of sight by then. */
  reverse: () => Promise<unknown>;
  toast?: Toast;
}

/** What the person has done to todos and folders in this tab, and can take back. */
class Undo {
  #steps: Step[] = [];
  #last: Promise<unknown> = Promise.resolve();
  #underWay: Promise<unknown> = Promise.resolve();

  /** Runs a change that ends in `offer` or `note`. It may show before its reply comes, so the undo key waits for it. */
  during<T>(change: () => Promise<T>): Promise<T> {
    const running = change();
    this.#underWay = Promise.allSettled([this.#underWay, running]);
    return running;
  }

  /** Says what was done, in a toast that offers to take it back. */
  offer(done: string, reverse: Step["reverse"]) {
    const step: Step = {
      reverse,
      toast: toasts.show(done, { offer: { label: "Undo", take: () => this.#take(step) } }),
    };
    this.#steps.push(step);
  }

  /** For a change that shows by itself, and needs no toast. */
  note(reverse: Step["reverse"]) {
    this.#steps.push({ reverse });
  }

  async latest() {
    await this.#underWay;
    const step = this.#steps.at(-1);
    if (step) this.#take(step);
    else toasts.show("There is nothing to undo.");
  }

  /** One at a time, because a step may rest on the one before. */
  #take(step: Step) {
    this.#steps = this.#steps.filter((other) => other !== step);
    if (step.toast) toasts.dismiss(step.toast);
    const reverse = () =>
      step.reverse().catch((error) => {
        if (Refused.from(error).status === UNREACHABLE) this.#steps.push(step);
        throw error;
      });
    this.#last = this.#last.then(() => attempt(reverse));
  }
}

export const undo = new Undo();

export function isUndoKey({ ctrlKey, metaKey, shiftKey, key }: KeyboardEvent): boolean {
  return (ctrlKey || metaKey) && !shiftKey && key.toUpperCase() === "Z";
}

/** A way back that tells of itself in these words. */
export const saying = (words: string, work: () => Promise<unknown>) => () => work().then(() => toasts.show(words));
