import { board } from "./board.svelte";
import { awaited, Loaded } from "./work.svelte";

const RETRY_MS = 1_000;

/** Loads now, whenever `depends` gives another value, and after each reconnection. Call it in a component. */
export function loading<T>(fetch: () => Promise<{ data?: T }>, depends?: () => unknown): Loaded<T> {
  const loaded = new Loaded(fetch);
  const key = $derived(`${board.connections} ${depends?.()}`);
  $effect(() => {
    void key;
    loaded.load();
  });
  // A workspace may be away too briefly for the board to tell of it, and then nothing else would load this again.
  $effect(() => {
    if (loaded.refusal?.code !== "Away") return;
    const timer = setTimeout(() => loaded.load(), RETRY_MS);
    return () => clearTimeout(timer);
  });
  $effect(() => () => awaited.delete(loaded));
  return loaded;
}
