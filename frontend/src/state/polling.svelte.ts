const IDLE_SHARE = 10;

/** Asks again and again while the tab is in sight, less often if that takes long. Call it in a component. */
export function polling(ask: () => Promise<unknown>, ms = 700) {
  $effect(() => {
    let timer: number | undefined = setTimeout(round, ms);
    async function round() {
      const started = performance.now();
      if (!document.hidden) await ask().catch(() => {}); // The banner tells of an outage.
      const rest = Math.min(IDLE_SHARE * (performance.now() - started), 10_000);
      if (timer) timer = setTimeout(round, Math.max(ms, rest));
    }
    return () => (timer = void clearTimeout(timer));
  });
}
