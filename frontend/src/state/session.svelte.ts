import { untrack } from "svelte";
import { api, got } from "../api/client";
import { rescueAll } from "../notes/drafts";
import { statusOf } from "../words";
import { board, keyOf } from "./board.svelte";
import { notifies } from "./kept.svelte";
import { here, token, within } from "./place";
import { polling } from "./polling.svelte";
import { href, router } from "./route.svelte";
import { Action } from "./work.svelte";

/**
 * Logs in, follows the board, and counts what waits in the title and on the app's icon. Make one, in a component.
 *
 * Of the tabs that are out of sight, only one follows. It tells the others.
 */
export class Session {
  login = new Action();
  #isVisible = $state(!document.hidden);
  #leads = $state(false);
  #count = $state(0);
  #follows = $derived((this.#isVisible || this.#leads) && !router.ticket);
  #told?: Set<string>;

  constructor() {
    const tabs = new BroadcastChannel("waiting");
    tabs.onmessage = ({ data }) => this.#follows || (this.#count = data);
    document.addEventListener("visibilitychange", () => (this.#isVisible = !document.hidden));
    navigator.locks.request("leader", () => new Promise(() => (this.#leads = true)));

    $effect(() => {
      const ticket = router.ticket;
      if (ticket) untrack(() => this.#logIn(ticket));
    });
    $effect(() => {
      if (!this.#follows) return;
      const following = new AbortController();
      board.follow(following.signal);
      return () => following.abort();
    });
    $effect(() => tabs.postMessage((this.#count = board.count)));
    $effect(() => {
      const place = board.health ? `${board.health.workspace} · Fabr` : "Fabr";
      document.title = this.#count ? `(${this.#count}) ${place}` : place;
    });
    // Not every browser has badges, and one may refuse to show them.
    $effect(() => void navigator.setAppBadge?.(this.#count).catch(() => undefined));
    $effect(() => this.#notify());
    polling(async () => board.health && board.link === "live" && !board.isAway && rescueAll(), 2_000);
    // Another tab has logged in, and the token says which workspace to show.
    $effect(() => void (!here && board.health && location.reload()));
  }

  async #logIn(ticket: string) {
    await this.login.run(async () => token.set((await got(api.POST("/api/login", { body: { ticket } }))).token));
    router.ticket = "";
  }

  #notify() {
    if (!board.health) return;
    const news = board.inbox.filter((row) => this.#told && !this.#told.has(keyOf(row)));
    this.#told = new Set(board.inbox.map(keyOf));
    if (!notifies.value || !this.#leads || document.hasFocus()) return;
    for (const row of news.slice(0, 3)) {
      new Notification(statusOf(row.status).label, { body: row.title, tag: row.id }).onclick = () => {
        focus();
        location.assign(within(row.workspace, href("tasks", row.id)));
      };
    }
  }
}
