import type { Status, Step, UndoExtent } from "./api/schema";

type Tone = "" | "busy" | "waits" | "good" | "bad";

type Shown = Status | "undone" | "partly-undone";

const STATUSES: Record<Shown, [string, Tone]> = {
  todo: ["To do", ""],
  queued: ["Queued", ""],
  working: ["Working", "busy"],
  "needs-answer": ["Needs an answer", "waits"],
  "needs-harness": ["Needs setup", "waits"],
  "needs-approval": ["Needs approval", "waits"],
  "needs-grant": ["Needs a grant", "waits"],
  "needs-reconcile": ["Outcome unknown", "waits"],
  "needs-review": ["Needs review", "waits"],
  "needs-help": ["Needs help", "waits"],
  paused: ["Paused", ""],
  suspended: ["Suspended", ""],
  scheduled: ["Scheduled", ""],
  done: ["Done", "good"],
  failed: ["Failed", "bad"],
  cancelled: ["Cancelled", ""],
  undone: ["Undone", ""],
  "partly-undone": ["Partly undone", ""],
};

export const STEPS: Record<Step, string> = {
  gather: "Gathering context",
  define: "Defining the goal",
  clarify: "Clarifying",
  plan: "Planning",
  check: "Checking requirements",
  approve: "Approving",
  execute: "Carrying out the plan",
  evaluate: "Checking the result",
  close: "Closing",
};

/** A record may hold any word as its status. One that Fabr does not know is shown as it is. */
export function statusOf(status: string): { label: string; tone: Tone } {
  const [label, tone] = Object.hasOwn(STATUSES, status) ? STATUSES[status as Shown] : [status, "bad" as const];
  return { label, tone };
}

/** A finished task keeps its status when it is undone, but must not be shown as done. */
export function shownStatus({ status, undone }: { status: string; undone?: UndoExtent | null }): string {
  if (!undone) return status;
  return undone === "all" ? "undone" : "partly-undone";
}

export const stepNumber = (step: Step) => Object.keys(STEPS).indexOf(step) + 1;
export const isClosed = (status: string) => status === "done" || status === "cancelled";
export const folderOf = (path: string) => path.slice(0, Math.max(path.lastIndexOf("/"), 0));
export const nameOf = (path: string) => path.slice(path.lastIndexOf("/") + 1);

/** Turns a path from a task's folder, or in a source, into one from the workspace's root. */
export function fromRoot(folder: string, path: string): string {
  const parts = folder && !path.startsWith("@") ? folder.split("/") : [];
  for (const part of path.split("/")) {
    if (part === ".." && parts.length) parts.pop();
    else if (part !== ".") parts.push(part);
  }
  return parts.join("/");
}

export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count.toLocaleString("en")} ${count === 1 ? noun : plural}`;
}

export function dollars(amount: number): string {
  return amount > 0 && amount < 0.005 ? "<$0.01" : amount.toLocaleString("en", { style: "currency", currency: "USD" });
}

export function size(bytes: number): string {
  const [unit, scale] = bytes >= 1e9 ? ["GB", 1e9] : bytes >= 1e6 ? ["MB", 1e6] : ["KB", 1e3];
  return bytes < 1e3 ? counted(bytes, "byte") : `${(bytes / scale).toFixed(1)} ${unit}`;
}

export function daysUntil(day: string): number {
  return Math.round((new Date(`${day}T00:00`).getTime() - new Date().setHours(0, 0, 0, 0)) / 86_400_000);
}

export function dayName(day: string, withWeekday = false): string {
  const date = new Date(`${day}T00:00`);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  const near = ["Yesterday", "Today", "Tomorrow"][daysUntil(day) + 1];
  const weekday = withWeekday ? "short" : undefined;
  return near ?? date.toLocaleDateString(undefined, { weekday, day: "numeric", month: "short", year });
}

export const moment = (at: string) =>
  new Date(at).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

/** A folder and each one above it, the outermost first. The root is left out. */
export const withParents = (path: string): string[] => (path ? [...withParents(folderOf(path)), path] : []);
