import { api, got, Refused, UNREACHABLE } from "../api/client";
import type { CallResult, Feed, Opened, Review } from "../api/schema";
import { toasts } from "../state/toasts.svelte";
import { Clicks, isFromClick } from "./clicks";
import { PROTOCOL, read, type GrantRequest, type Message } from "./messages";

const FLOOD = { messages: 200, withinMs: 10_000 };
const MOST_WAITING = 8;
const MOST_UNSAVED = 50;
const SHOWN_CHARS = 2_000;

export type Wish = GrantRequest & { review: Review };

/** Something that the page wants done, for which no click in it is proved. */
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
  #unsaved: unknown[] = [];
  #inTurn: Promise<unknown> = Promise.resolve();

  constructor(
    slug: string,
    readonly opened: Opened,
  ) {
    this.params = { path: { slug } };
  }

  /** For `{@attach}`. A second load means that the page has left its document. */
  attach = (frame: HTMLIFrameElement) => {
    let loads = 0;
    const listen = (event: MessageEvent) => event.source === frame.contentWindow && this.#hear(event);
    frame.onload = () => ++loads > 1 && this.#stop("It tried to go to another address.");
    addEventListener("message", listen);
    return () => {
      removeEventListener("message", listen);
      if (this.#unsaved.length) toasts.show("What the page asked to save was not saved.", { isBad: true });
    };
  };

  /** Sends the page what has changed. With `anyway`, its data too, so that it drops what was not saved. */
  update(anyway = false) {
    return this.#next(async () => {
      const was = this.#feed;
      if (!was) return;
      const { snapshot, grants } = await this.#fetch();
      const differ = (a: unknown, b: unknown) => JSON.stringify(a) !== JSON.stringify(b);
      const isNew = differ([was.snapshot.kv, was.snapshot.series], [snapshot.kv, snapshot.series]);
      if (this.opened.kind === "live" && (isNew || anyway)) this.#post("data", { snapshot });
      if (differ(was.grants, grants)) this.#post("grants", { grants });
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

  #hear(event: MessageEvent) {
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
        return this.#next(async () => {
          const page = { slug: this.params.path.slug, kind: this.opened.kind };
          this.#post("init", { page, nonce: this.#nonce, ...(await this.#fetch()) });
        });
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

  /** Saves keep their order. Those that wait share one question, and a click in the page answers it too. */
  async #save(patch: unknown, isClick: boolean) {
    if (!isClick && this.#unsaved.length >= MOST_UNSAVED) return this.update(true);
    const patches = (this.#unsaved = [...this.#unsaved, patch]);
    this.questions = this.questions.filter(({ verb }) => verb !== "Save");
    const detail = patches.map((one) => JSON.stringify(one)).join("\n");
    const agrees = isClick || (await this.#ask({ words: "The page wants to save this.", detail, verb: "Save" }));
    this.#unsaved = [];
    for (const body of agrees ? patches.map((patch) => ({ digest: this.opened.digest, patch })) : []) {
      this.#next(() => api.POST("/api/pages/{slug}/save", { params: this.params, body }));
    }
    this.update(true);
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

  /** One after another, so that saves and the data that follows them keep their order. */
  #next(work: () => Promise<unknown>) {
    const refused = (error: unknown) => this.#refuse(Refused.from(error).message);
    return (this.#inTurn = this.#inTurn.then(() => this.stopped || work()).catch(refused));
  }

  async #fetch(): Promise<Feed> {
    return (this.#feed = await got(api.GET("/api/pages/{slug}/feed", { params: this.params })));
  }

  #post(type: string, payload: unknown) {
    if (!this.stopped) this.#frame?.postMessage({ protocol: PROTOCOL, type, payload }, "*");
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
