import Brain from "@lucide/svelte/icons/brain";
import InboxIcon from "@lucide/svelte/icons/inbox";
import LayoutDashboard from "@lucide/svelte/icons/layout-dashboard";
import ListTodo from "@lucide/svelte/icons/list-todo";
import Plug from "@lucide/svelte/icons/plug";
import SettingsIcon from "@lucide/svelte/icons/settings";
import type { Component } from "svelte";
import Inbox from "../inbox/Inbox.svelte";
import Memory from "../memory/Memory.svelte";
import Pages from "../pages/Pages.svelte";
import Settings from "../settings/Settings.svelte";
import Sources from "../sources/Sources.svelte";
import Tasks from "../tasks/Tasks.svelte";

export interface Screen {
  name: string;
  label: string;
  /** After G, this key opens it. */
  key: string;
  group: "work" | "agent";
  icon: Component;
  component: Component;
}

/** The navigation, the palette and the shortcuts all come from this list. */
export const SCREENS: Screen[] = [
  { name: "tasks", label: "Tasks", key: "t", group: "work", icon: ListTodo, component: Tasks },
  { name: "inbox", label: "Inbox", key: "i", group: "work", icon: InboxIcon, component: Inbox },
  { name: "pages", label: "Pages", key: "p", group: "work", icon: LayoutDashboard, component: Pages },
  { name: "memory", label: "Memory", key: "m", group: "agent", icon: Brain, component: Memory },
  { name: "sources", label: "Sources", key: "s", group: "agent", icon: Plug, component: Sources },
  { name: "settings", label: "Settings", key: ",", group: "agent", icon: SettingsIcon, component: Settings },
];

export const screenNamed = (name: string) => SCREENS.find((screen) => screen.name === name) ?? SCREENS[0];
