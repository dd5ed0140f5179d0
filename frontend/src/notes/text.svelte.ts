import { api, got, OUTDATED, Refused } from "../api/client";
import type { Text } from "../api/schema";
import { polling } from "../state/polling.svelte";
import { compare, Draft, leave, rescueAll, resume } from "./drafts";
import { History } from "./history";
import { at } from "./paths";

const IDLE_MS = 2_000;
const LONG_CHARS = 200_000; // Each save keeps a copy, so a longer text waits ten times as long.

const opened = new Set<OpenText>();

/** Call this before a change that could move or rewrite a file with unsaved typing. */
export async function saveAll() {
  await rescueAll();
  const saved = await Promise.all([...opened].map((one) => one.save()));
  if (saved.includes(false)) throw new Refused(400, "What you typed is not saved yet", "Save or discard it first.");
}

/** A file's text while it is open. It saves by itself, follows the disk, and never drops what was typed. */
export class OpenText {
  /** As it was last read or saved. */
  disk = $state.raw<Text>();
  text = $state("");
  /** What is on disk in place of that, and the text that both it and ours were made from. */
  clash = $state.raw<{ theirs: Text; base: string }>();
  isChoosing = $state(false);
  refusal = $state.raw<Refused>();
  readonly #isEdited = $derived(Boolean(this.disk) && this.text !== (this.disk?.text ?? ""));
  readonly isUnsaved = $derived(this.#isEdited || Boolean(this.clash));

  #draft = new Draft();
  #history = new History();
  #turn: Promise<unknown>;
  #timer?: number;

  /** Construct it inside a component. */
  constructor(readonly path: string) {
    this.#turn = resume(path, this.#draft).then((typed) => {
      if (!typed) return;
      this.disk = { digest: typed.digest, text: typed.base, size: 0, why_fixed: null };
      this.text = typed.text;
      this.#history.add(typed.base, false);
    });
    this.saveOrAsk().then(() => this.look());
    polling(() => (this.#isEdited && this.refusal && !this.clash ? this.save() : this.look()));
    $effect(() => {
      const save = () => void this.save();
      opened.add(this);
      addEventListener("beforeunload", save);
      return () => {
        opened.delete(this);
        removeEventListener("beforeunload", save);
        clearTimeout(this.#timer);
        leave(this.#draft, this.save());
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
        this.#saw({ ...disk, digest, text }, true);
      } catch (error) {
        if (Refused.from(error).status !== OUTDATED) throw error;
        const found = (await got(api.GET("/api/notes/text", at(this.path))))!;
        if (found.text === text) this.#saw(found, true);
        else await this.#clashWith(found, await this.#olderCopyIn(found));
      }
      this.#keep();
      return !this.clash;
    });
  }

  /** A save that happens by itself does not ask, because a dialog would swallow what is being typed. */
  async saveOrAsk() {
    await this.save();
    this.isChoosing = Boolean(this.clash);
  }

  look(): Promise<boolean> {
    return this.#inTurn(async () => {
      const unless = (this.clash?.theirs ?? this.disk)?.digest;
      const found = await got(api.GET("/api/notes/text", at(this.path, { unless })));
      if (!found || !opened.has(this)) return true;
      const older = await this.#olderCopyIn(found);
      if (found.digest === this.disk?.digest && found.text === this.disk.text) {
        [this.clash, this.isChoosing] = [undefined, false]; // The file is as it was again.
        void this.save();
      } else if (this.#isEdited) {
        // Without a clash, the save that is due will find out.
        if (this.clash) await this.#clashWith(found, older);
      } else if (older === undefined) {
        this.#follow(found);
      } else {
        // The file may have been missing in between, and the editor empty.
        this.text = this.#history.newest;
        this.disk = { ...this.disk!, text: this.text };
        this.clash = { theirs: found, base: older };
      }
      this.#keep();
      return true;
    });
  }

  /** Resolves a clash by saving `text` over `theirs`. */
  settle(theirs: Text, text: string): Promise<boolean> {
    this.#follow(theirs);
    this.type(text);
    return this.save();
  }

  #follow(found: Text) {
    this.#saw(found, false);
    [this.text, this.clash, this.isChoosing] = [found.text ?? "", undefined, false];
  }

  #saw(disk: Text, isTyped: boolean) {
    this.disk = disk;
    if (disk.digest) this.#history.add(disk.text ?? "", isTyped);
  }

  /** For text that is not saved. An `older` base is a guess, so it must not hide that both changed the same lines. */
  async #clashWith(theirs: Text, older?: string) {
    let base = this.disk?.text ?? "";
    if (older !== undefined) {
      const { merged } = await compare({ path: this.path, base, text: this.text }, theirs.text ?? "");
      if (merged !== null || older === theirs.text) base = older;
    }
    this.clash = { theirs, base };
  }

  /** The text that another program started from, if that was before words which are saved here since. */
  async #olderCopyIn(found: Text): Promise<string | undefined> {
    const older = found.digest ? this.#history.olderCopyIn(found.text ?? "") : undefined;
    if (older === undefined) return undefined;
    // An older text that Fabr itself wrote, such as a restored version, is intended.
    const versions = await got(api.GET("/api/file/versions", at(this.path)));
    return versions.at(-1)?.digest === found.digest ? undefined : older;
  }

  #keep() {
    const { path, disk, text } = this;
    const base = this.clash?.base ?? disk?.text ?? "";
    this.#draft.keep(disk && text !== base ? { path, digest: disk.digest, base, text } : undefined);
  }

  /** One request at a time, so that a read from before a save cannot undo it. */
  #inTurn(work: () => Promise<boolean>): Promise<boolean> {
    const done = this.#turn.then(work).then(
      (isDone) => ((this.isUnsaved && !this.clash) || (this.refusal = undefined), isDone),
      (error) => ((this.refusal = Refused.from(error)), false),
    );
    this.#turn = done;
    return done;
  }
}
