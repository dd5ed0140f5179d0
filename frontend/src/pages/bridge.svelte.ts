import { api, got, Refused, UNREACHABLE } from "../api/client";
import type { CallResult, Feed, Opened, Review } from "../api/schema";
import { toasts } from "../state/toasts.svelte";
import { Clicks, isFromClick } from "./clicks";
import { same, type Values } from "./merge";
import { PROTOCOL, read, RECEIPT, type GrantRequest, type Message } from "./messages";
import { outbox } from "./outbox.svelte";
import { applied, PageValues, type Save } from "./saves";

const FLOOD = { messages: 200, withinMs: 10_000 };
const MOST_WAITING = 8;
const MOST_UNSAVED = 50;
const SHOWN_CHARS = 2_000;

type Snapshot = Feed["snapshot"];

export type Wish = GrantRequest & { review: Review };

/** Something that the page wants done, with no proof that the person clicked. */
export interface Question {
  words: string;
  detail: string;
  verb: string;
  requestId?: string;
  answer: (agrees: boolean) => void;
}

/** The app's side of one opening of a page. */
export class Bridge {
  wishes = $state.raw<Wish[]>([]);
  questions = $state.raw<Question[]>([]);
  loggedOut = $state<string>();
  trouble = $state("");
  stopped = $state("");

  readonly params: { path: { slug: string } };
  #nonce = crypto.randomUUID();
  #frame?: Window;
  #feed?: Feed;
  #clicks = new Clicks();
  #requests = new Set<string>();
  #asked = new Set<string>();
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
    return () => {
      removeEventListener("message", listen);
      if (outbox.listeners.get(slug) === this.#hearOfSave) outbox.listeners.delete(slug);
      if (this.#unconfirmed.length) toasts.show("What the page asked to save waits until you open it again.");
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
      this.wishes = this.wishes.filter((other) => other !== wish);
    }
    await this.update();
  }

  decline() {
    this.wishes.forEach(({ review }) => this.#log(`The person declined: ${review.does}`));
    this.wishes = [];
    this.#post("grants", { grants: this.#feed?.grants });
  }

  #hearOfSave = (words: string, refused?: Save) => {
    if (!refused) return void (this.trouble = words);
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
      case "grant-request":
        return message.requests.forEach((request) => this.#next(() => this.#consider(request)));
      case "action":
        if (this.#requests.has(message.requestId)) throw new Error("the same request twice");
        this.#requests.add(message.requestId);
        return this.#act(message, event);
      case "action-cancel": // One that is on its way cannot be called back, and gets its true result.
        return this.questions.find(({ requestId }) => requestId === message.requestId)?.answer(false);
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

  async #consider(request: GrantRequest) {
    const body = { digest: this.opened.digest, action: request.action };
    const review = await got(api.POST("/api/pages/{slug}/review", { params: this.params, body }));
    if (!review || this.#asked.has(review.pin) || this.wishes.length >= MOST_WAITING) return;
    this.#asked.add(review.pin);
    this.wishes = [...this.wishes, { ...request, review }];
  }

  async #act({ requestId, grantId, invocation }: Message & { type: "action" }, event: MessageEvent) {
    const action = this.#feed?.grants.find(({ id }) => id === grantId)?.action as Record<string, string> | undefined;
    const changes = !!action && action.method !== "GET";
    const does = action?.script ? `run ${action.script}` : `call @${action?.sourceSlug}`;
    const question = { words: `The page wants to ${does}.`, detail: JSON.stringify(invocation) ?? "", verb: "Send" };
    const clicked = changes && (this.#clicks.spend(event) || (await this.#ask({ ...question, requestId })));
    const started = performance.now();
    const { ok, status, body, error, unknown, logged_out } =
      changes && !clicked
        ? ({ ok: false, error: "It was not confirmed, and nothing was sent." } as CallResult)
        : await this.#call({ grant: grantId, request: `${this.#nonce} ${requestId}`, invocation, clicked });
    if (logged_out) this.loggedOut = logged_out;
    if (unknown) this.trouble = error!;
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
    if (await this.#ask({ words: "The page wants to open this address.", detail: url, verb: "Open" })) {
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
    this.questions = this.questions.filter(({ verb }) => verb !== "Save");
    const detail = saves.map(({ patch }) => JSON.stringify(patch)).join("\n");
    const agrees = isClick || (await this.#ask({ words: "The page wants to save this.", detail, verb: "Save" }));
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

  #ask(asked: Omit<Question, "answer">): Promise<boolean> {
    if (this.questions.length >= MOST_WAITING) return Promise.resolve(false);
    return new Promise((resolve) => {
      const left = asked.detail.length - SHOWN_CHARS;
      const detail = asked.detail.slice(0, SHOWN_CHARS) + (left > 0 ? `… and ${left} more characters` : "");
      const answer = (agrees: boolean) => {
        this.questions = this.questions.filter((other) => other.answer !== answer);
        if (!agrees) this.#log(`Not confirmed: ${asked.words}`);
        resolve(agrees);
      };
      this.questions = [...this.questions, { ...asked, detail, answer }];
    });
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
    if (why !== this.trouble) this.#log((this.trouble = why));
  }

  #stop(why: string) {
    if (this.stopped) return;
    this.#log((this.stopped = `The page was stopped. ${why}`));
    this.questions.forEach(({ answer }) => answer(false));
  }

  #log(why: string) {
    api.POST("/api/pages/{slug}/refusals", { params: this.params, body: { why: why.slice(0, 2_000) } }).catch(() => {});
  }
}

function withSaves(snapshot: Snapshot, saves: Save[]): Snapshot {
  return { ...snapshot, kv: saves.reduce((kv, save) => applied(save, kv).kv, snapshot.kv as Values) };
}
