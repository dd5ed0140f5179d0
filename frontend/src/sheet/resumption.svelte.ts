import type { Kept } from "../state/kept.svelte";
import type { OpenTask } from "./task.svelte";

/** What the person gives a task to go on with. */
export class Resumption {
  readonly hint: Kept<string>;
  readonly budget: Kept<string>;

  constructor(
    readonly task: OpenTask,
    budget: number | null = null,
  ) {
    this.budget = task.choice("budget", String(budget ?? ""));
    this.hint = task.draft("hint");
  }

  async send(gate?: string) {
    const body = { gate, hint: this.hint.value, budget_usd: this.budget.value };
    const done = await this.task.goOn(() =>
      this.task.api.POST("/api/tasks/{id}/resume", { params: this.task.params, body }),
    );
    this.hint.value = "";
    this.budget.value = "";
    return done;
  }
}
