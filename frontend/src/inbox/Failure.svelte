<!-- @component What the person can do about a task that has failed. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { Decision, freshPressesOnly } from "../gates/decision.svelte";
  import Reply from "../results/Reply.svelte";
  import Reversal from "../results/Reversal.svelte";
  import Redo from "../sheet/Redo.svelte";
  import type { OpenTask } from "../sheet/task.svelte";
  import { toasts } from "../state/toasts.svelte";
  import Problem from "../ui/Problem.svelte";
  import { counted } from "../words";

  let { task }: { task: OpenTask } = $props();
  let asking = $state<"redo" | "undo">();
  const decision = untrack(() => new Decision(task));
  const changes = $derived(task.sheet.changes.length);
  const onclose = () => (asking = undefined);

  async function dismiss() {
    const { title } = task.view;
    if (await decision.make(() => task.api.POST("/api/tasks/{id}/dismiss", { params: task.params })))
      toasts.show(`“${title}” stays in Tasks, as failed.`);
  }
</script>

<div class="card failure" role="group" aria-label="The task failed" {@attach freshPressesOnly}>
  <h3>The task failed</h3>
  <div class="stack">
    <p>
      The result did not pass its check.
      {changes ? `The task made ${counted(changes, "change")}, which you can undo.` : "No file is changed."}
    </p>
    <Reply {task} />
    <Problem of={decision.refusal} />
    <div class="row wrap">
      <button class="button primary" onclick={() => (asking = "redo")}>Try again…</button>
      {#if changes}<button class="button" onclick={() => (asking = "undo")}>Undo all…</button>{/if}
      <button class="button" aria-disabled={decision.isHeld} onclick={dismiss}>Dismiss</button>
    </div>
  </div>
</div>
{#if asking === "redo"}
  <Redo {task} {onclose} />
{:else if asking === "undo"}
  <Reversal {task} verb="undo" paths={[]} {onclose} />
{/if}

<style>
  h3 {
    padding: 9px 16px;
    border-radius: 9px 9px 0 0;
    background: var(--bad-wash);
    color: var(--bad);
  }

  .stack {
    gap: 14px;
    padding: 14px 16px 16px;
  }
</style>
