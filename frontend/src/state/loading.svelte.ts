import { board } from "./board.svelte";
import { awaited, Loaded } from "./work.svelte";

/** Loads now, whenever `depends` gives another value, and after each reconnection. Call it in a component. */
export function loading<T>(fetch: () => Promise<{ data?: T }>, depends?: () => unknown): Loaded<T> {
  const loaded = new Loaded(fetch);
  const key = $derived(`${board.connections} ${depends?.()}`);
  $effect(() => {
    void key;
    loaded.load();
  });
  $effect(() => () => awaited.delete(loaded));
  return loaded;
}
