import type { PageView } from "../api/schema";
import { inTheApp } from "../words";

/** The one thing that most keeps a page from being right and fresh. */
export function troubleOf({ problem, refresh, last_refresh }: PageView): { words: string; tone: string } | undefined {
  const plain = (words: string) => inTheApp(words.replace(/ Run `fabr page approve[^`]*`\.$/, ""));
  if (problem) return { words: problem, tone: "bad" };
  if (refresh?.needs && refresh.enabled)
    return { words: plain(refresh.needs), tone: refresh.can_be_approved ? "waits" : "bad" };
  if (refresh && last_refresh?.ok === false)
    return { words: `The last refresh failed. ${plain(last_refresh.error ?? "")}`, tone: "bad" };
}
