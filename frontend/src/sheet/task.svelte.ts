import { apiOf, Refused } from "../api/client";
import type { Command, Part, Shown } from "../api/schema";
import { board } from "../state/board.svelte";
import { draftIn, type Kept } from "../state/kept.svelte";
import { loading } from "../state/loading.svelte";
import { here, within } from "../state/place";
import { href } from "../state/route.svelte";
import type { Loaded } from "../state/work.svelte";
import { folderOf, fromRoot } from "../words";
import { Edit } from "./edit.svelte";

const BINDING: Part[] = ["Record", "Definition", "Plan"];
const PARTS: Part[] = ["Record", "Notes", "Context", "Definition", "Plan", "Execution", "Evaluation"];

/** One task, kept up to date while a component shows it. In the Inbox, it may be another workspace's. */
export class OpenTask {
  readonly api: ReturnType<typeof apiOf>;
  readonly loaded: Loaded<Shown>;
  readonly params: { path: { id: string } };
  readonly edits: Record<Part, Edit>;
  /** The digest of the contract that the person has had in front of them, or made themselves. */
  readDigest = $state<string>();

  asking = $state<"redo" | "resume">();
  #shownAt?: string;
  #isSavingId = false;

  constructor(
    readonly id: string,
    readonly workspace = here,
  ) {
    this.api = apiOf(workspace);
    this.params = { path: { id } };
    this.edits = Object.fromEntries(PARTS.map((part) => [part, new Edit(workspace, id, part)])) as Record<Part, Edit>;
    this.loaded = loading(
      () => this.api.GET("/api/tasks/{id}", { params: this.params }),
      () => JSON.stringify({ ...this.#listed, saying: "" }), // Streamed text is no reason to load it again.
    );
  }

  get #listed() {
    if (this.workspace === here) return board.byId.get(this.id);
    return board.summaryOf(this.workspace)?.cards.find(({ id }) => id === this.id);
  }

  get sheet() {
    return this.loaded.value!.sheet;
  }

  get view() {
    return this.sheet.task;
  }

  get folder() {
    return folderOf(this.view.path);
  }

  get isEditingContract() {
    return BINDING.some((part) => this.edits[part].value);
  }

  get mayApprove() {
    return this.readDigest === this.sheet.terms?.digest && !this.isEditingContract;
  }

  markRead() {
    this.readDigest = this.sheet.terms?.digest;
  }

  /** Showing a gate's first contract counts as reading it. A later change must be confirmed. */
  markShown() {
    const gate = this.view.waiting?.gate ?? "";
    if (this.#shownAt !== gate) this.markRead();
    this.#shownAt = gate;
  }

  can(command: Command): boolean {
    return this.sheet.commands.includes(command);
  }

  linkTo(path: string, quote = ""): string {
    return within(this.workspace, href("file", fromRoot(this.folder, path), quote));
  }

  /** A part as the server has rendered it, with its links to files leading into the task's workspace. */
  htmlOf(part: Part): string | undefined {
    return this.loaded.value!.html[part]?.replaceAll('href="#/', `href="${within(this.workspace, "#/")}`);
  }

  draft(...key: string[]): Kept<string> {
    return draftIn(this.workspace, [this.id, ...key], "");
  }

  /** What the person has chosen at the open gate. It is kept as a draft is, but no later gate inherits it. */
  choice<T>(name: string, blank: T): Kept<T> {
    return draftIn(this.workspace, [this.id, name, this.view.waiting?.gate ?? ""], blank);
  }

  /** Waits for a call, and then for the task as it stands after it, whether or not it was refused. */
  async after<T>(call: Promise<T>): Promise<T> {
    try {
      return await call;
    } finally {
      await this.loaded.load();
    }
  }

  async run(ask = false) {
    if (await this.saveEdits())
      return this.after(this.api.POST("/api/tasks/{id}/run", { params: this.params, body: { ask } }));
  }

  /** A todo with no id is known by its path alone, so a rename would strand what is typed for it. */
  async saveId() {
    if (!this.loaded.value?.sheet.lacks_id || this.#isSavingId) return;
    this.#isSavingId = true;
    // If this fails, the next keystroke tries again.
    await this.after(this.api.POST("/api/tasks/{id}/id", { params: this.params })).catch(() => undefined);
    this.#isSavingId = false;
  }

  edit(part: Part) {
    const text = this.sheet.parts[part] ?? "";
    this.edits[part].value ??= { base: text, text };
  }

  /** With `overruling`, the text on disk that the person has seen and chosen to replace. */
  save(part: Part, overruling?: string): Promise<boolean> {
    const edit = this.edits[part];
    return edit.saving.run(async () => {
      const body = { part, base: overruling ?? edit.value!.base, text: edit.text };
      const expected: Record<string, string> = { ...this.sheet.parts, [part]: body.text };
      const wasRead = this.readDigest === this.sheet.terms?.digest;
      await this.after(this.api.PUT("/api/tasks/{id}/text", { params: this.params, body }));
      const isAsTyped = (name: Part) => this.sheet.parts[name]?.trim() === expected[name]?.trim();
      if (wasRead && isAsTyped("Definition") && isAsTyped("Plan")) this.markRead();
      if (edit.text === body.text) edit.end();
      else edit.value = { base: body.text, text: edit.text }; // The person has typed on meanwhile.
    });
  }

  /** Saves the notes on the screen, and then makes a call that lets the agent go on. */
  async goOn<T>(call: () => Promise<T>): Promise<T> {
    if (this.edits.Notes.isChanged && !(await this.save("Notes")))
      throw new Refused(400, "Your notes are not saved yet", "Save or discard them first.");
    return this.after(call());
  }

  /** Saves unsaved notes, so that the agent gets what is on the screen. */
  async saveEdits(): Promise<boolean> {
    for (const part of PARTS) if (this.edits[part].value && !(await this.save(part))) return false;
    return true;
  }
}
