import { api, got, MISSING, Refused } from "../api/client";
import type { QuestionView } from "../api/schema";
import { Kept } from "../state/kept.svelte";
import { ownKey } from "../state/place";

/** This tab's questions, each of which goes on from the last that was answered. They outlive a reload. */
class Thread {
  readonly #kept = new Kept<QuestionView[]>(ownKey("questions"), [], sessionStorage);

  get questions() {
    return this.#kept.value;
  }

  get atWork() {
    return this.questions.find(({ status }) => status === "working");
  }

  async ask(text: string, folder: string) {
    const follows = this.questions.findLast(({ status }) => status === "done")?.id;
    const asked = await got(api.POST("/api/questions", { body: { text, folder, follows } }));
    this.#kept.value = [...this.questions, asked];
  }

  async refresh() {
    if (!this.atWork) return;
    const { id, answer, progress } = this.atWork;
    try {
      const now = await got(api.GET("/api/questions/{id}", { params: { path: { id } } }));
      // The text stays on show between the end of its stream and the check of its quotes.
      if (now.status === "working" && now.progress.length === progress.length) now.answer ||= answer;
      this.#kept.value = this.questions.map((one) => (one.id === id ? now : one));
    } catch (error) {
      if (Refused.from(error).status !== MISSING) throw error;
      this.#kept.value = []; // The app now serves another workspace or home.
    }
  }

  async stop() {
    const id = this.atWork?.id;
    if (id) await api.POST("/api/questions/{id}/cancel", { params: { path: { id } } });
  }

  async clear() {
    await this.stop();
    this.#kept.value = [];
  }
}

export const thread = new Thread();
