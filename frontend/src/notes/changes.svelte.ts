import { api, got } from "../api/client";
import { polling } from "../state/polling.svelte";

/** `count` goes up whenever a file of the workspace may have changed. */
class Changes {
  count = $state(0);
  #mark?: string;

  /** For as long as the calling component lives. */
  follow() {
    const look = async () => {
      const mark = await got(api.GET("/api/notes/mark"));
      if (mark !== (this.#mark ?? mark)) this.count += 1;
      this.#mark = mark;
    };
    this.#mark = undefined;
    look().catch(() => {});
    polling(look);
  }

  async after<T>(change: Promise<T>): Promise<T> {
    return change.finally(() => (this.count += 1));
  }
}

export const changes = new Changes();
