import type { CallResult } from "../api/schema";

type Read = () => Promise<CallResult>;

/** Follows the login of a source that has refused an open page. Only a call that goes through proves a new key. */
export class Login {
  source = $state("");
  state = $state<"lost" | "untried" | "refused" | "back">();
  #lastReads: Record<string, Read | undefined> = Object.create(null);

  /** Give `again` if the call only read, so that it is safe to repeat. */
  hear({ source, ok, logged_out }: CallResult, again?: Read) {
    if (!source) return;
    if (again && (ok || logged_out)) this.#lastReads[source] = again;
    if (logged_out) {
      const hasNewKey = source === this.source && (this.state === "untried" || this.state === "refused");
      [this.source, this.state] = [source, hasNewKey ? "refused" : "lost"];
    } else if (ok && source === this.source) this.state = undefined;
  }

  async tryNewKey() {
    this.state = "untried";
    const result = await this.#lastReads[this.source]?.();
    if (result?.logged_out) this.state = "refused";
    else if (result?.ok) this.state = "back";
  }
}
