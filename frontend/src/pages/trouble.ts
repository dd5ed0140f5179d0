import type { PageView } from "../api/schema";

/** The page's most serious problem, if it has any. */
export function troubleOf({ problem, refresh, last_refresh }: PageView): { words: string; tone: string } | undefined {
  if (problem) return { words: problem, tone: "bad" };
  if (refresh?.needs_in_app && refresh.enabled)
    return { words: refresh.needs_in_app, tone: refresh.can_be_approved ? "waits" : "bad" };
  if (refresh && last_refresh?.ok === false)
    return { words: `The last refresh failed. ${last_refresh.error ?? ""}`, tone: "bad" };
}
