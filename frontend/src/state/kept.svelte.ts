import { here, ownKey } from "./place";
import type { Theme } from "./themes";

/** A value that outlives its component, and a reload. */
export class Kept<T> {
  #value: T;

  constructor(
    private readonly key: string,
    private readonly blank: T,
    private readonly store: Storage = localStorage,
  ) {
    const stored = store.getItem(key);
    this.#value = $state.raw(stored === null ? blank : JSON.parse(stored));
  }

  get value(): T {
    return this.#value;
  }

  set value(value: T) {
    this.#value = value;
    if (value === this.blank) this.store.removeItem(this.key);
    else this.store.setItem(this.key, JSON.stringify(value));
  }
}

/** What the person is typing. It is this tab's alone. */
export function draft(...key: string[]): Kept<string> {
  return draftIn(here, key, "");
}

export function draftIn<T>(workspace: string, key: string[], blank: T): Kept<T> {
  return new Kept(ownKey(JSON.stringify(key), workspace), blank, sessionStorage);
}

export const theme = new Kept<Theme>("theme", "system");
export const modelIsPutOff = new Kept("model is put off", false);
export const notifies = new Kept("notifies", false);
