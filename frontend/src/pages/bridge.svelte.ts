import { untrack } from "svelte";
import { api, got, Refused, UNREACHABLE } from "../api/client";
import type { CallResult, Feed, Opened, Review } from "../api/schema";
import { toasts } from "../state/toasts.svelte";
import { Clicks, isFromClick } from "./clicks";
import { Login } from "./login.svelte";
import { same, type Values } from "./merge";
import { PROTOCOL, read, RECEIPT, type GrantRequest, type Message } from "./messages";
import { outbox } from "./outbox.svelte";
import { changesOf, fieldsOf } from "./plainly";
import { Questions } from "./questions.svelte";
import { applied, PageValues, type Save } from "./saves";

const FLOOD = { messages: 200, withinMs: 10_000 };
const MOST_WISHES = 8;
const MOST_UNSAVED = 50;

type Snapshot = Feed["snapshot"];

export type Wish = GrantRequest & { review: Review };

/** The app's side of one opening of a page. */
export class Bridge {
  wishes = $state.raw<Wish[]>([]);
  declined = $state.raw<Wish[]>([]);
  trouble = $state.raw<{ words: string; details?: string | null }>();
  stopped = $state("");

  readonly questions: Questions;
  readonly login = new Login();
  readonly params: { path: { slug: string } };
  #nonce = crypto.randomUUID();
  #frame?: Window;
  #feed?: Feed;
  #clicks = new Clicks();
  #requests = new Set<string>();
  #heard: number[] = [];
  #values: PageValues;
  #shown?: Snapshot;
  #unconfirmed: Save[] = [];
  #savedAt = 0;
  #isUpdateDue = false;
  #inTurn: Promise<unknown> = Promise.resolve();

  constructor(
    slug: string,
    readonly opened: Opened,
  ) {
    this.params = { path: { slug } };
    this.questions = new Questions(slug, (why) => this.#log(why));
    this.#values = new PageValues(opened.kind === "live");
  }

  /** For `{@attach}`. A second load means that the page has left its document. */
  attach = (frame: HTMLIFrameElement) => {
    let loads = 0;
    const listen = (event: MessageEvent) => event.source === frame.contentWindow && this.#hear(event);
    frame.onload = () => ++loads > 1 && this.#stop("It tried to go to another address.");
    const { slug } = this.params.path;
    addEventListener("message", listen);
    outbox.listeners.set(slug, this.#hearOfSave);
    const dropped = untrack(() => this.questions.takeDropped());
    if (dropped) this.trouble = { words: dropped };
    return () => {
      removeEventListener("message", listen);
      if (outbox.listeners.get(slug) === this.#hearOfSave) outbox.listeners.delete(slug);
      if (this.#unconfirmed.length) toasts.show("What the page asked to save waits until you open it again.");
      const unsent = this.questions.takeDropped();
      if (unsent) toasts.show(unsent, { isBad: true });
    };
  };

  /** Sends the page what has changed. */
  update() {
    if (this.#isUpdateDue) return this.#inTurn;
    this.#isUpdateDue = true;
    return this.#next(async () => {
      this.#isUpdateDue = false;
      const was = this.#feed;
      if (!was) return;
      await this.#fetch((snapshot, { grants }) => {
        const isNew = !same([this.#shown?.kv, this.#shown?.series], [snapshot.kv, snapshot.series]);
        if (isNew) this.#show(snapshot);
        if (!same(was.grants, grants)) this.#post("grants", { grants });
      }).catch((error) => {
        if (Refused.from(error).status !== UNREACHABLE) throw error; // The app's banner says so, and it tries again.
      });
    });
  }

  async approve(wishes: Wish[]) {
    for (const wish of wishes) {
      const body = { digest: this.opened.digest, action: wish.action, pin: wish.review.pin };
      await api.POST("/api/pages/{slug}/approvals", { params: this.params, body });
      this.#forget(wish);
    }
    await this.update();
  }

  decline() {
    this.wishes.forEach(({ review }) => this.#log(`The person declined: ${review.does}`));
    [this.wishes, this.declined] = [[], [...this.declined, ...this.wishes].slice(-MOST_WISHES)];
    this.#post("grants", { grants: this.#feed?.grants });
  }

  #forget({ review: { pin } }: Wish) {
    this.wishes = this.wishes.filter(({ review }) => review.pin !== pin);
    this.declined = this.declined.filter(({ review }) => review.pin !== pin);
  }

  #hearOfSave = (words: string, refused?: Save) => {
    if (!refused) return void (this.trouble = { words });
    this.#values.takeBack(refused);
    this.#refuse(words);
    this.update();
  };

  #hear(event: MessageEvent) {
    if (event.data?.protocol === RECEIPT) return this.#values.arrived(event.data.number);
    const now = performance.now();
    this.#heard = [...this.#heard.filter((at) => now - at < FLOOD.withinMs), now];
    if (this.#heard.length > FLOOD.messages) this.#stop(`It sent over ${FLOOD.messages} messages in ten seconds.`);
    if (this.stopped || event.data?.protocol !== PROTOCOL) return;
    this.#frame = event.source as Window;
    try {
      this.#handle(read(event.data, this.#nonce), event);
    } catch (error) {
      this.#refuse(`The page sent ${(error as Error).message}, which was refused.`);
    }
  }

  #handle(message: Message, event: MessageEvent) {
    switch (message.type) {
      case "ready":
        return this.#next(() => this.#fetch((snapshot, feed) => this.#init(snapshot, feed)));
      case "grant-request": {
        const isInUse = (document.activeElement as HTMLIFrameElement | null)?.contentWindow === event.source;
        return message.requests.forEach((request) => this.#next(() => this.#consider(request, isInUse)));
      }
      case "action":
        if (this.#requests.has(message.requestId)) throw new Error("the same request twice");
        this.#requests.add(message.requestId);
        return this.#act(message, event);
      case "action-cancel": // One that is on its way cannot be called back, and gets its true result.
        return this.questions.all.find(({ requestId }) => requestId === message.requestId)?.answer(false);
      case "open-url":
        return this.#openUrl(message.url);
      case "save":
        return this.#save(message.patch, isFromClick(event));
    }
  }

  #init(snapshot: Snapshot, { grants, owner }: Feed) {
    const { slug } = this.params.path;
    this.#shown = snapshot;
    const payload = { page: { slug, kind: this.opened.kind }, nonce: this.#nonce, snapshot, grants };
    this.#post("init", payload, this.#values.send(snapshot.kv as Values));
    this.#unconfirmed = outbox.savesOf(slug).filter((save) => save.owner === owner && !save.isConfirmed);
    if (this.#unconfirmed.length) this.#settleSaves(false);
  }

  #show(snapshot: Snapshot) {
    if (this.opened.kind !== "live") return;
    this.#shown = snapshot;
    this.#post("data", { snapshot }, this.#values.send(snapshot.kv as Values));
  }

  /** What was declined comes up again only while the person uses the page, or a page could ask at each Decline. */
  async #consider(request: GrantRequest, isInUse: boolean) {
    const body = { digest: this.opened.digest, action: request.action };
    const review = await got(api.POST("/api/pages/{slug}/review", { params: this.params, body }));
    if (!review || this.wishes.length >= MOST_WISHES) return;
    const isAmong = (wishes: Wish[]) => wishes.some((other) => other.review.pin === review.pin);
    if (isAmong(this.wishes) || (isAmong(this.declined) && !isInUse)) return;
    const wish = { ...request, review };
    this.#forget(wish);
    this.wishes = [...this.wishes, wish];
  }

  async #act({ requestId, grantId, invocation }: Message & { type: "action" }, event: MessageEvent) {
    const action = this.#feed?.grants.find(({ id }) => id === grantId)?.action as Record<string, string> | undefined;
    const changes = !!action && action.method !== "GET";
    const does = action?.script ? `run ${action.script}` : `call @${action?.sourceSlug}`;
    const question = { does, lines: action?.script ? [] : fieldsOf(invocation), verb: "Send" as const, requestId };
    const clicked = changes && (this.#clicks.spend(event) || (await this.questions.ask(question)));
    const started = performance.now();
    const send = (id: string) => this.#call({ grant: grantId, request: `${this.#nonce} ${id}`, invocation, clicked });
    let result: CallResult = { ok: false, error: "It was not confirmed, and nothing was sent." };
    if (changes && !clicked)
      this.#requests.delete(requestId); // The page may try again under the same id.
    else result = await send(requestId);
    const { ok, status, body, error, details, unknown } = result;
    const again = changes ? undefined : () => send(crypto.randomUUID());
    this.login.hear(result, again);
    if (unknown) this.trouble = { words: error!, details };
    const durationMs = Math.round(performance.now() - started);
    this.#post("action-result", { result: { requestId, ok, status, body, error, durationMs } });
  }

  async #call(call: { grant: string; request: string; invocation: unknown; clicked: boolean }): Promise<CallResult> {
    try {
      const body = { ...call, digest: this.opened.digest };
      return await got(api.POST("/api/pages/{slug}/call", { params: this.params, body }));
    } catch (error) {
      const { status, message } = Refused.from(error);
      const unknown = call.clicked && (status === UNREACHABLE || status >= 500);
      return { ok: false, unknown, error: unknown ? `It is unknown whether this happened. ${message}` : message };
    }
  }

  async #openUrl(url: string) {
    if (await this.questions.ask({ does: "open this address", lines: [url], verb: "Open" })) {
      open(url, "_blank", "noopener,noreferrer");
    }
  }

  #save(patch: unknown, isClick: boolean) {
    if (!isClick && this.#unconfirmed.length >= MOST_UNSAVED) {
      this.#show(this.#shown!);
      throw new Error(`another save while ${MOST_UNSAVED} wait for your answer`);
    }
    const at = (this.#savedAt = Math.max(Date.now(), this.#savedAt + 1));
    const { slug } = this.params.path;
    const base = this.#values.save(patch);
    const save = { id: crypto.randomUUID(), at, slug, owner: this.#feed!.owner, patch, base, isConfirmed: false };
    this.#unconfirmed = [...this.#unconfirmed, save];
    if (!isClick) outbox.keep(save);
    this.#settleSaves(isClick);
  }

  /** Saves keep their order. Those that wait share one question, and a click in the page answers it too. */
  async #settleSaves(isClick: boolean) {
    const saves = this.#unconfirmed;
    this.questions.withdrawSaves();
    const agrees =
      isClick || (await this.questions.ask({ does: "save this", lines: saves.flatMap(changesOf), verb: "Save" }));
    this.#unconfirmed = [];
    if (agrees) {
      saves.forEach((save) => outbox.keep({ ...save, isConfirmed: true }));
      outbox.send(this.params.path.slug);
    } else {
      for (const save of saves.toReversed()) {
        outbox.drop(save);
        this.#values.takeBack(save);
      }
    }
    // At once, because a page that draws only what it is sent needs this tick before the person makes the next.
    this.#show(withSaves(this.#shown!, agrees ? saves : []));
    this.update();
  }

  /** One after another, so that the page gets its data and grants in order. */
  #next(work: () => Promise<unknown>) {
    const refused = (error: unknown) => this.#refuse(Refused.from(error).message);
    return (this.#inTurn = this.#inTurn.then(() => this.stopped || work()).catch(refused));
  }

  /** `use` gets the data as it will be once the saves that still wait are stored. */
  #fetch(use: (snapshot: Snapshot, feed: Feed) => void) {
    const { slug } = this.params.path;
    return outbox.send(slug, async () => {
      const feed = (this.#feed = await got(api.GET("/api/pages/{slug}/feed", { params: this.params })));
      const waiting = outbox.savesOf(slug).filter((save) => save.isConfirmed && save.owner === feed.owner);
      use(withSaves(feed.snapshot, [...waiting, ...this.#unconfirmed]), feed);
    });
  }

  #post(type: string, payload: unknown, number?: number) {
    if (!this.stopped) this.#frame?.postMessage({ protocol: PROTOCOL, type, payload, number }, "*");
  }

  #refuse(why: string) {
    if (why === this.trouble?.words) return;
    this.trouble = { words: why };
    this.#log(why);
  }

  #stop(why: string) {
    if (this.stopped) return;
    this.#log((this.stopped = `The page was stopped. ${why}`));
    this.questions.all.forEach(({ answer }) => answer(false));
  }

  #log(why: string) {
    api.POST("/api/pages/{slug}/refusals", { params: this.params, body: { why: why.slice(0, 2_000) } }).catch(() => {});
  }
}

function withSaves(snapshot: Snapshot, saves: Save[]): Snapshot {
  return { ...snapshot, kv: saves.reduce((kv, save) => applied(save, kv).kv, snapshot.kv as Values) };
}
