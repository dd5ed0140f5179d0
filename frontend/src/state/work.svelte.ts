import { SvelteSet } from "svelte/reactivity";
import { Refused, UNREACHABLE } from "../api/client";
import { board } from "./board.svelte";
import { router } from "./route.svelte";
import { toasts } from "./toasts.svelte";

/** An action of the person's. It runs one at a time, and keeps its last error for display. */
export class Action {
  busy = $state(false);
  refusal = $state.raw<Refused>();

  async run(work: () => Promise<unknown>): Promise<boolean> {
    if (this.busy) return false;
    this.busy = true;
    this.refusal = undefined;
    try {
      const result = (await work()) as { data?: { notices?: string[] } } | undefined;
      result?.data?.notices?.forEach((notice) => toasts.show(notice));
      return true;
    } catch (error) {
      this.refusal = Refused.from(error);
      return false;
    } finally {
      this.busy = false;
    }
  }
}

/** For a control that has no place of its own to show a refusal. */
export async function attempt(work: () => Promise<unknown>): Promise<boolean> {
  const action = new Action();
  if (await action.run(work)) return true;
  toasts.show(action.refusal!.message, { isBad: true, offer: wayFrom(action.refusal!) });
  return false;
}

/** The way to the screen on which a refusal is put right, unless the person is there. */
export function wayFrom({ screen }: Refused) {
  if (!screen || screen === router.now.screen) return undefined;
  return { screen, label: `Open ${screen[0].toUpperCase()}${screen.slice(1)}`, take: () => router.go(screen) };
}

/** For a request that the app made by itself. One notice says that Fabr is stopped, however many of those fail. */
export function unlessInBanner(refusal?: Refused): Refused | undefined {
  return refusal?.status === UNREACHABLE && board.link === "lost" ? undefined : refusal;
}

/** What is being fetched for the first time, and so has nothing to show yet. */
export const awaited = new SvelteSet<object>();

/** A value from the server. It stays on show while it is fetched again, and if that fails. */
export class Loaded<T> {
  value = $state.raw<T>();
  #refusal = $state.raw<Refused>();
  #last: Promise<void> = Promise.resolve();
  #next?: Promise<void>;

  constructor(private readonly fetch: () => Promise<{ data?: T }>) {}

  get refusal(): Refused | undefined {
    return unlessInBanner(this.#refusal);
  }

  /** One request at a time, and at most one more behind it. */
  load(): Promise<void> {
    this.#last = this.#next ??= this.#last.then(async () => {
      this.#next = undefined;
      if (this.value === undefined) awaited.add(this);
      try {
        this.value = (await this.fetch()).data;
        this.#refusal = undefined;
      } catch (error) {
        this.#refusal = Refused.from(error);
      }
      awaited.delete(this);
    });
    return this.#last;
  }
}
