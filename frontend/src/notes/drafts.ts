/** Typed text that is in no file yet. The browser keeps it until it is, whichever note is open and in whichever tab. */
import { api, got, LOGGED_OUT, Refused, UNREACHABLE } from "../api/client";
import { board } from "../state/board.svelte";
import { here } from "../state/place";
import { router } from "../state/route.svelte";
import { toasts } from "../state/toasts.svelte";
import { nameOf } from "../words";
import { changes } from "./changes.svelte";
import { at, isCanvas, titleOf } from "./paths";

export interface Typed {
  path: string;
  /** Of the file when it was last read or saved. */
  digest: string;
  /** The text that it was typed into. */
  base: string;
  text: string;
}

/** The drafts that this tab owns. */
const drafts = new Set<Draft>();
let turn: Promise<unknown> = Promise.resolve();

addEventListener("beforeunload", (event) => {
  if ([...drafts].some((draft) => draft.typed)) event.preventDefault();
});

const KEY_START = `draft/${here}/`;
// An older Fabr kept drafts under the workspace's name.
const isOwn = (key: string) => key.startsWith(KEY_START) || key.startsWith(`draft/${board.health!.workspace}/`);

/** A tab holds a lock on each of its drafts, so one that is not locked is from a tab that was closed. */
export class Draft {
  typed?: Typed;
  /** The path of its file, for as long as that is on the screen. */
  openAs?: string;
  hasWarned = false;
  readonly isOurs: Promise<boolean>;
  #unlock = Promise.withResolvers<void>();

  constructor(readonly key = KEY_START + crypto.randomUUID()) {
    this.isOurs = new Promise((answer) =>
      navigator.locks.request(key, { ifAvailable: true }, (lock) => {
        answer(Boolean(lock));
        return lock && this.#unlock.promise;
      }),
    );
    drafts.add(this);
  }

  keep(typed?: Typed) {
    this.typed = typed;
    localStorage.removeItem(this.key);
    try {
      if (typed) localStorage.setItem(this.key, JSON.stringify(typed));
    } catch {
      toasts.show("The browser has no room for what you typed. Keep this tab open until it is saved.", { isBad: true });
    }
  }

  end() {
    drafts.delete(this);
    this.#unlock.resolve();
  }
}

/** Hands over what was left unsaved of a file that is being opened. */
export function resume(path: string, into: Draft): Promise<Typed | undefined> {
  into.openAs = path;
  return inTurn(async () => {
    await adoptOrphans();
    const left = [...drafts].find((draft) => !draft.openAs && draft.typed?.path === path);
    into.keep(left?.typed);
    left?.keep(undefined);
    left?.end();
    return into.typed;
  });
}

/** For a file that is being closed, once its last save has been tried. */
export function leave(draft: Draft, lastSave: Promise<unknown>) {
  inTurn(async () => {
    await lastSave;
    draft.openAs = undefined;
    await rescue(draft);
  });
}

/** Saves the drafts of notes that are no longer open. */
export function rescueAll(): Promise<void> {
  return inTurn(async () => {
    await adoptOrphans();
    // After a reload, the note in the address is about to open, and will resume its own.
    const { screen, item } = router.now;
    const awaited = screen === "notes" && ![...drafts].some((draft) => draft.openAs === item) ? item : null;
    for (const draft of [...drafts]) {
      if (!draft.openAs && draft.typed?.path !== awaited) await rescue(draft);
    }
  });
}

/** `merged` is null if the two texts cannot be made one. */
export async function compare({ path, base, text }: Omit<Typed, "digest">, theirs: string) {
  const { diff, merged } = await got(api.POST("/api/notes/difference", { body: { base, mine: text, theirs } }));
  try {
    if (merged && isCanvas(path)) JSON.parse(merged);
    return { diff, merged };
  } catch {
    return { diff, merged: null }; // Lines that merge well can still make broken JSON.
  }
}

/** Beside the file, or at the workspace's root if that is refused. */
export async function saveCopy(path: string, text: string) {
  const time = new Date().toLocaleString("sv").replaceAll(":", ".");
  let copy = path.replace(/(\.todo)?(\.[^./]*)?$/, (_, __, ending = "") => ` (my copy ${time})${ending}`);
  try {
    await write(copy, "", text);
  } catch {
    copy = nameOf(copy);
    await write(copy, "", text);
  }
  toasts.show(`Your text is in ${copy}.`, { offer: { label: "Open", take: () => router.go("notes", copy) } });
}

async function adoptOrphans() {
  const ours = new Set([...drafts].map((draft) => draft.key));
  for (const key of Object.keys(localStorage)) {
    if (!isOwn(key) || ours.has(key)) continue;
    const draft = new Draft(key);
    const stored = (await draft.isOurs) && localStorage.getItem(key);
    if (stored) draft.typed = JSON.parse(stored);
    else draft.end();
  }
}

async function rescue(draft: Draft) {
  const { typed } = draft;
  try {
    if (typed && !(await saveIntoFile(typed))) await saveCopy(typed.path, typed.text);
    draft.keep(undefined);
    draft.end();
  } catch (error) {
    if (draft.hasWarned) return;
    draft.hasWarned = true;
    toasts.show(
      `${titleOf(typed!.path)} is not saved. ${Refused.from(error).why}. This browser keeps what you typed.`,
      {
        isBad: true,
        offer: { label: "Open", take: () => router.go("notes", typed!.path) },
      },
    );
  }
}

/** False if the file cannot take it. Throws if Fabr cannot be asked. */
async function saveIntoFile(typed: Typed): Promise<boolean> {
  try {
    const found = (await got(api.GET("/api/notes/text", at(typed.path))))!;
    if (found.text === typed.text) return true;
    if (found.why_fixed || (typed.digest && !found.digest)) return false;
    const merged = found.text === typed.base ? typed.text : (await compare(typed, found.text!)).merged;
    if (merged === null) return false;
    await write(typed.path, found.digest, merged);
    const how = merged === typed.text ? "saved" : "merged with what another program saved";
    toasts.show(`What you typed in ${titleOf(typed.path)} is ${how}.`);
    return true;
  } catch (error) {
    if ([UNREACHABLE, LOGGED_OUT].includes(Refused.from(error).status)) throw error;
    return false;
  }
}

function write(path: string, base: string, text: string) {
  return changes.after(api.PUT("/api/notes/text", { ...at(path), body: { base, text } }));
}

/** One at a time, so that a draft is never both resumed and rescued. */
function inTurn<T>(work: () => Promise<T>): Promise<T> {
  const done = turn.then(work);
  turn = done.catch(() => {});
  return done;
}
