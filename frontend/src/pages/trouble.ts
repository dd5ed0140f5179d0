import type { PageView } from "../api/schema";

export interface Trouble {
  words: string;
  tone: string;
  details?: string | null;
}

/** The page's most serious problem, if it has any. A refresh that is running replaces what the last one left. */
export function troubleOf({ problem, refresh, last_refresh }: PageView): Trouble | undefined {
  if (problem) return { words: problem, tone: "bad" };
  if (refresh?.needs_in_app && refresh.enabled)
    return { words: refresh.needs_in_app, tone: refresh.can_be_approved ? "waits" : "bad" };
  if (refresh && !refresh.is_running && last_refresh?.ok === false) {
    const { summary, details } = last_refresh;
    return { words: `The last refresh failed. ${summary ?? ""}`, tone: "bad", details };
  }
}
