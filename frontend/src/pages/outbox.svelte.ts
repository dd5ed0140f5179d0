import { SvelteMap } from "svelte/reactivity";
import { api, got, MISSING, Refused } from "../api/client";
import { here } from "../state/place";
import { toasts } from "../state/toasts.svelte";
import { counted } from "../words";
import { plainly } from "./plainly";
import { applied, type Save } from "./saves";

const PREFIX = "page save ";
const RETRY_MS = 1_000;
const SHOWN_CHARS = 2_000;
// A page can send these without the person, so it must not be able to fill the app's storage with them.
const UNCONFIRMED_CHARS = 20_000;
// A save that is too large, malformed or over the page's limits. No second try would store it.
const NEVER_STORED = [413, 422];

/** Gets a message for the person about a save, and the save itself if it was refused. */
type Listener = (words: string, refused?: Save) => void;

/** What has come of a save, if the person must know. */
interface News {
  save: Save;
  words: string;
  isRefused: boolean;
}

/**
 * The pages' saves that the server has not stored yet. They wait in the browser's storage, so they outlive their tab, and
 * any tab of their workspace sends them.
 */
class Outbox {
  /** By slug, what to say of the saves that could not be sent. */
  readonly held = new SvelteMap<string, string>();
  readonly listeners = new SvelteMap<string, Listener>();
  #onlyInThisTab: Save[] = [];
  #isRetryDue = false;
  readonly #keptHere = new Set<string>();
  readonly #tabs = new BroadcastChannel("page saves");

  start() {
    this.#tabs.onmessage = ({ data }: MessageEvent<News>) => this.#keptHere.has(data.save.id) && this.#show(data);
    addEventListener("storage", ({ key }) => key?.startsWith(PREFIX) && this.#sendSoon());
    addEventListener("beforeunload", (event) => this.#onlyInThisTab.length && event.preventDefault());
    this.#sendSoon();
  }

  /** Oldest first. */
  savesOf(slug: string): Save[] {
    return this.#all().filter((save) => save.slug === slug);
  }

  /** It replaces a save with the same id. */
  keep(save: Save) {
    this.drop(save);
    this.#keptHere.add(save.id);
    if (!this.#store(save)) this.#onlyInThisTab.push(save);
  }

  drop({ id }: Save) {
    localStorage.removeItem(PREFIX + id);
    this.#onlyInThisTab = this.#onlyInThisTab.filter((save) => save.id !== id);
  }

  /** Sends what it can of a page's saves, and then does `after` while no tab sends another. */
  send(slug: string, after?: () => Promise<void>): Promise<unknown> {
    return navigator.locks.request(PREFIX + slug, async () => {
      try {
        await this.#sendAll(slug);
        this.held.delete(slug);
      } catch (error) {
        this.#hold(slug, Refused.from(error));
      }
      await after?.();
    });
  }

  async #sendAll(slug: string) {
    const params = { path: { slug } };
    while (this.#confirmed(slug).length) {
      const { snapshot, owner, digest, version } = await got(api.GET("/api/pages/{slug}/feed", { params }));
      const save = this.#confirmed(slug).find((save) => save.owner === owner);
      if (!save) throw new Refused(MISSING, "Another page has its name now", "");
      const { patch, replaced } = applied(save, snapshot.kv as Record<string, unknown>);
      try {
        const body = { digest, patch, version, id: save.id, at: save.at };
        await api.POST("/api/pages/{slug}/save", { params, body });
        if (replaced.length) {
          const lost = plainly(replaced).slice(0, SHOWN_CHARS);
          const words = `Your change replaced ${lost}, which was saved elsewhere meanwhile.`;
          this.#tell({ save, words, isRefused: false });
        }
      } catch (error) {
        if (!NEVER_STORED.includes(Refused.from(error).status)) throw error;
        this.#tell({ save, words: Refused.from(error).message, isRefused: true });
      }
      this.drop(save);
    }
  }

  #hold(slug: string, { status, why }: Refused) {
    const saves = this.#confirmed(slug);
    if (!saves.length) return void this.held.delete(slug);
    const waiting = counted(saves.length, "change is", "changes are");
    if (status === MISSING) {
      // The page may come back, so only the person gives these up. They are tried again when the app next opens.
      const offer = { label: "Discard", take: () => saves.forEach((save) => this.drop(save)) };
      this.held.delete(slug);
      return toasts.show(`${waiting} kept for the page ${slug}. ${why}.`, { isBad: true, offer });
    }
    const isSafe = !this.#onlyInThisTab.some((save) => saves.includes(save));
    const where = isSafe ? "in this browser" : "only while this tab stays open";
    this.held.set(slug, `${why}. ${waiting} kept ${where}, and will be saved as soon as that is possible.`);
    this.#sendSoon();
  }

  #sendSoon() {
    if (this.#isRetryDue) return;
    this.#isRetryDue = true;
    setTimeout(() => {
      this.#isRetryDue = false;
      const slugs = [...this.held.keys(), ...this.#all().map(({ slug }) => slug)];
      slugs.filter((slug, at) => slugs.indexOf(slug) === at).forEach((slug) => this.send(slug));
    }, RETRY_MS);
  }

  /** To the tab that made the save, and here too, because that one may be closed. */
  #tell(news: News) {
    this.#tabs.postMessage(news);
    this.#show(news);
  }

  #show({ save, words, isRefused }: News) {
    const listener = this.listeners.get(save.slug);
    if (listener) listener(words, isRefused ? save : undefined);
    else toasts.show(`In the page ${save.slug}: ${words}`, { isBad: true });
  }

  #store(save: Save): boolean {
    const text = JSON.stringify(save);
    if (!save.isConfirmed && text.length > UNCONFIRMED_CHARS) return false;
    try {
      localStorage.setItem(PREFIX + save.id, text);
      return true;
    } catch {
      return false; // The storage is full.
    }
  }

  #confirmed(slug: string): Save[] {
    return this.savesOf(slug).filter((save) => save.isConfirmed);
  }

  #all(): Save[] {
    const stored = Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX));
    const own = stored.map(([, text]): Save => JSON.parse(text)).filter(({ owner }) => owner.startsWith(`${here}/`));
    return [...own, ...this.#onlyInThisTab].sort((a, b) => a.at - b.at);
  }
}

export const outbox = new Outbox();
