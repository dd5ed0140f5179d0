import { EventSourceParserStream } from "eventsource-parser/stream";
import { api, got, LOGGED_OUT, MISSING, Refused } from "../api/client";
import type { Card, Health, Row, Summary, TaskView, Update } from "../api/schema";
import { here } from "./place";

const RETRY_MS = 1_000;
// A browser allows six connections to a host. A tab that gets none of these streams asks afresh each second.
const STREAMS = ["stream 1", "stream 2", "stream 3"];

export type InboxCard = Card & { workspace: string };

/** One wait or failure. A copy of a workspace has todos with the same ids. */
export const keyOf = ({ workspace, id, gate, status }: InboxCard) => `${workspace} ${id} ${gate ?? status}`;

/** Every todo of this workspace and what waits in the others, kept up to date by the server's stream. */
class Board {
  link = $state<"connecting" | "live" | "lost" | "logged-out" | "unknown">("connecting");
  connections = $state(0);
  rows = $state.raw(new Map<string, Row>());
  folders = $state.raw<string[]>([]);
  remotes = $state.raw<Record<string, string>>({});
  pages = $state.raw<Record<string, string>>({});
  health = $state.raw<Health>();
  workspaces = $state.raw<Summary[]>([]);

  readonly byId = $derived(new Map([...this.rows.values()].filter((row) => !row.is_copy).map((row) => [row.id, row])));
  readonly workspace = $derived(this.summaryOf(here));
  readonly isAway = $derived(Boolean(this.workspace?.is_away));
  readonly #waiting = $derived(this.isAway ? [] : [...this.rows.values()].filter((row) => row.is_in_inbox));
  /** What can be decided now, with this workspace's first. */
  readonly inbox: InboxCard[] = $derived([
    ...this.#waiting.map((row) => ({ ...row, workspace: here })),
    ...this.workspaces
      .filter(({ id, is_away }) => id !== here && !is_away)
      .flatMap(({ id, cards }) => cards.map((card) => ({ ...card, workspace: id }))),
  ]);
  readonly count = $derived(this.workspaces.reduce((sum, { id }) => sum + this.waitingIn(id), 0));

  summaryOf(workspace: string): Summary | undefined {
    return this.workspaces.find(({ id }) => id === workspace);
  }

  waitingIn(workspace: string): number {
    return workspace === here ? this.#waiting.length : (this.summaryOf(workspace)?.waiting ?? 0);
  }

  /** Reconnects by itself, until `signal` ends it. */
  async follow(signal: AbortSignal) {
    while (!signal.aborted) {
      let link: typeof this.link = "lost";
      try {
        link = await this.#listen(signal, STREAMS);
      } catch (error) {
        if (error instanceof Refused && error.status === LOGGED_OUT) link = "logged-out";
        if (error instanceof Refused && error.status === MISSING) link = "unknown";
      }
      if (!signal.aborted) this.link = link;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }

  /** Shows a new todo before the stream reports it. */
  expect({ id, title, path, status, due = null, repeat = null }: TaskView) {
    const blank = {
      due,
      repeat,
      next_run: null,
      step: null,
      gate: null,
      progress: null,
      is_agents: false,
      is_in_inbox: false,
      problem: null,
      activity: "",
      saying: "",
      version: "",
      spent_usd: 0,
    };
    const row = { ...blank, id, title, path, status, active_at: null, repeats: !!repeat, is_copy: false, undone: null };
    if (!this.rows.has(path)) this.rows = new Map(this.rows).set(path, row);
  }

  async #listen(signal: AbortSignal, [stream, ...others]: string[]): Promise<"live" | "lost"> {
    if (!stream) return this.#read(signal, true);
    const link = await navigator.locks.request(stream, { ifAvailable: true }, (lock) => lock && this.#read(signal));
    return link ?? this.#listen(signal, others);
  }

  async #read(signal: AbortSignal, once = false): Promise<"live" | "lost"> {
    const body = await got(api.GET("/api/events", { parseAs: "stream", signal }));
    const events = body!.pipeThrough(new TextDecoderStream()).pipeThrough(new EventSourceParserStream()).getReader();
    for (let isFirst = true; ; isFirst = false) {
      const { value } = await events.read();
      if (!value) return "lost";
      this.#apply(JSON.parse(value.data), isFirst);
      if (once) return events.cancel().then(() => "live");
    }
  }

  #apply(update: Update, isFirst: boolean) {
    const rows = new Map(isFirst ? [] : this.rows);
    update.gone.forEach((path) => rows.delete(path));
    update.rows.forEach((row) => rows.set(row.path, row));
    this.rows = rows;
    this.folders = update.folders ?? this.folders;
    this.remotes = update.remotes;
    this.pages = update.pages;
    this.health = update.health;
    this.workspaces = update.workspaces ?? this.workspaces;
    if (this.link !== "live") this.connections += 1;
    this.link = "live";
  }
}

export const board = new Board();
