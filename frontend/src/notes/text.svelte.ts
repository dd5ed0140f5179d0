import { api, got, OUTDATED, Refused } from "../api/client";
import type { Text } from "../api/schema";
import { Kept } from "../state/kept.svelte";
import { polling } from "../state/polling.svelte";
import { router } from "../state/route.svelte";
import { toasts } from "../state/toasts.svelte";
import { at, titleOf } from "./paths";

const IDLE_MS = 2_000;
const LONG_CHARS = 200_000; // Each save keeps a copy, so a longer text waits ten times as long.

const opened = new Set<OpenText>();

/** Before a change that could move or rewrite a file that is open. */
export async function saveAll() {
  const saved = await Promise.all([...opened].map((one) => one.save()));
  if (saved.includes(false)) throw new Refused(400, "What you typed is not saved yet", "See to that first.");
}

/** A file's text while it is open. It saves by itself, follows the disk, and never drops what was typed. */
export class OpenText {
  /** As it was last read or saved. */
  disk = $state.raw<Text>();
  text = $state("");
  /** What a save found on disk in place of that. */
  clash = $state.raw<Text>();
  isChoosing = $state(false);
  refusal = $state.raw<Refused>();
  readonly isUnsaved = $derived(Boolean(this.disk) && this.text !== (this.disk?.text ?? ""));

  #draft: Kept<{ disk: Text; text: string } | null>;
  #turn: Promise<unknown> = Promise.resolve();
  #timer?: number;

  /** Make it in a component. */
  constructor(readonly path: string) {
    this.#draft = new Kept(`unsaved ${path}`, null, sessionStorage);
    if (this.#draft.value) ({ disk: this.disk, text: this.text } = this.#draft.value);
    this.saveOrAsk().then(() => this.look());
    polling(() => (this.isUnsaved && this.refusal && !this.clash ? this.save() : this.look()));
    $effect(() => {
      const leaving = (event: Event) => this.isUnsaved && (this.save(), event.preventDefault());
      opened.add(this);
      addEventListener("beforeunload", leaving);
      return () => {
        opened.delete(this);
        removeEventListener("beforeunload", leaving);
        const warning = `${titleOf(path)} is not saved. What you typed is kept in this tab.`;
        const offer = { label: "Open", take: () => router.go("notes", path) };
        this.save().then((isSaved) => isSaved || toasts.show(warning, { isBad: true, offer }));
      };
    });
  }

  type(text: string) {
    this.text = text;
    this.#keep();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.save(), IDLE_MS * (text.length > LONG_CHARS ? 10 : 1));
  }

  save(): Promise<boolean> {
    return this.#inTurn(async () => {
      const { text, disk } = this;
      if (!disk || text === (disk.text ?? "") || this.clash) return !this.clash;
      try {
        const { digest } = await got(
          api.PUT("/api/notes/text", { ...at(this.path), body: { base: disk.digest, text } }),
        );
        this.disk = { ...disk, digest, text };
      } catch (error) {
        if (Refused.from(error).status !== OUTDATED) throw error;
        const found = (await got(api.GET("/api/notes/text", at(this.path))))!;
        if (found.text === text) this.disk = found;
        else this.clash = found;
      }
      this.#keep();
      return !this.clash;
    });
  }

  /** A save that happens by itself does not ask, for a dialog would swallow what is being typed. */
  async saveOrAsk() {
    await this.save();
    this.isChoosing = Boolean(this.clash);
  }

  look(): Promise<boolean> {
    return this.#inTurn(async () => {
      const found = await got(api.GET("/api/notes/text", at(this.path, { unless: this.disk?.digest })));
      if (found && !this.isUnsaved) [this.disk, this.text] = [found, found.text ?? ""];
      return true;
    });
  }

  /** Ends a clash, with `text` to go over what is on disk. */
  settle(text: string): Promise<boolean> {
    [this.disk, this.text, this.clash, this.isChoosing] = [this.clash, text, undefined, false];
    this.#keep();
    return this.save();
  }

  #keep() {
    try {
      this.#draft.value = this.disk && this.text !== this.disk.text ? { disk: this.disk, text: this.text } : null;
    } catch {
      this.#draft.value = null; // It is too long for the browser's store, and an older draft would mislead.
    }
  }

  /** One request at a time, so that a look from before a save cannot undo it. */
  #inTurn(work: () => Promise<boolean>): Promise<boolean> {
    const done = this.#turn.then(work).then(
      (isDone) => ((this.isUnsaved && !this.clash) || (this.refusal = undefined), isDone),
      (error) => ((this.refusal = Refused.from(error)), false),
    );
    this.#turn = done;
    return done;
  }
}
