import Brain from "@lucide/svelte/icons/brain";
import CalendarClock from "@lucide/svelte/icons/calendar-clock";
import CalendarDays from "@lucide/svelte/icons/calendar-days";
import FileText from "@lucide/svelte/icons/file-text";
import InboxIcon from "@lucide/svelte/icons/inbox";
import LayoutDashboard from "@lucide/svelte/icons/layout-dashboard";
import ListTodo from "@lucide/svelte/icons/list-todo";
import MessageCircleQuestionMark from "@lucide/svelte/icons/message-circle-question-mark";
import Plug from "@lucide/svelte/icons/plug";
import SettingsIcon from "@lucide/svelte/icons/settings";
import Sun from "@lucide/svelte/icons/sun";
import Table from "@lucide/svelte/icons/table";
import TextSearch from "@lucide/svelte/icons/text-search";
import Waypoints from "@lucide/svelte/icons/waypoints";
import type { Component } from "svelte";
import Ask from "../ask/Ask.svelte";
import Inbox from "../inbox/Inbox.svelte";
import Memory from "../memory/Memory.svelte";
import Pages from "../pages/Pages.svelte";
import Settings from "../settings/Settings.svelte";
import Sources from "../sources/Sources.svelte";
import Tasks from "../tasks/Tasks.svelte";

type Module = { default: Component };

export interface Screen {
  name: string;
  label: string;
  /** After G, this key opens it. */
  key: string;
  group: "work" | "notes" | "agent";
  icon: Component;
  load: () => Module | Promise<Module>;
}

function screen(label: string, key: string, group: Screen["group"], icon: Component, load: Screen["load"]): Screen {
  return { name: label.toLowerCase(), label, key, group, icon, load };
}

/** The navigation, the palette and the shortcuts all come from this list. */
export const SCREENS = [
  screen("Tasks", "t", "work", ListTodo, () => ({ default: Tasks })),
  screen("Today", "y", "work", Sun, () => import("../agenda/Today.svelte")),
  screen("Upcoming", "u", "work", CalendarClock, () => import("../agenda/Upcoming.svelte")),
  screen("Inbox", "i", "work", InboxIcon, () => ({ default: Inbox })),
  screen("Ask", "a", "work", MessageCircleQuestionMark, () => ({ default: Ask })),
  screen("Pages", "p", "work", LayoutDashboard, () => ({ default: Pages })),
  screen("Notes", "n", "notes", FileText, () => import("../notes/Notes.svelte")),
  screen("Search", "f", "notes", TextSearch, () => import("../notes/Search.svelte")),
  screen("Database", "d", "notes", Table, () => import("../database/Database.svelte")),
  screen("Planner", "c", "notes", CalendarDays, () => import("../planner/Planner.svelte")),
  screen("Graph", "g", "notes", Waypoints, () => import("../graph/Graph.svelte")),
  screen("Memory", "m", "agent", Brain, () => ({ default: Memory })),
  screen("Sources", "s", "agent", Plug, () => ({ default: Sources })),
  screen("Settings", ",", "agent", SettingsIcon, () => ({ default: Settings })),
];

export const screenNamed = (name: string) => SCREENS.find((screen) => screen.name === name) ?? SCREENS[0];
