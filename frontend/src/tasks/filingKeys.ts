import { board } from "../state/board.svelte";
import { router } from "../state/route.svelte";
import { isUndoKey, undo } from "../state/undo.svelte";
import { filing } from "./filing.svelte";
import { placeAt } from "./outline";

const WITH_TODOS = ["tasks", "today", "upcoming", "planner"];

/** What a key does in a list of todos, if anything. A line has the keys that its menu shows. */
export function filingActionOf(event: KeyboardEvent): (() => unknown) | undefined {
  const key = ["Delete", "Backspace"].includes(event.key) ? "Del" : event.key.toUpperCase();
  // A key that is held must not delete line after line.
  if (event.repeat || event.defaultPrevented || !WITH_TODOS.includes(router.now.screen)) return;
  if (isUndoKey(event)) return () => undo.latest();
  if (event.shiftKey && key === "N" && router.now.screen === "tasks") return () => filing.askForFolder();
  // A click on a line gives the focus to its sheet's heading.
  const place = placeAt(document.querySelector(".line :focus, #sheet-title:focus"));
  if (!place || event.ctrlKey || event.metaKey || event.shiftKey) return;
  const row = board.rows.get(place.slice(1));
  return (row ? filing.choicesFor(row) : filing.choicesIn(place.slice(1))).find(({ keys }) => keys === key)?.take;
}
