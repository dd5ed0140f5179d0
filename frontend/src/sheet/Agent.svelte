<!-- @component The button that hands a todo to the agent, and then the agent's progress. -->
<script lang="ts">
  import Pause from "@lucide/svelte/icons/pause";
  import Play from "@lucide/svelte/icons/play";
  import RotateCw from "@lucide/svelte/icons/rotate-cw";
  import Sparkles from "@lucide/svelte/icons/sparkles";
  import { api } from "../api/client";
  import AutoApprove from "../settings/AutoApprove.svelte";
  import { toasts } from "../state/toasts.svelte";
  import { Action } from "../state/work.svelte";
  import Problem from "../ui/Problem.svelte";
  import Ticked from "../ui/Ticked.svelte";
  import Progress from "./Progress.svelte";
  import type { OpenTask } from "./task.svelte";

  let { task }: { task: OpenTask } = $props();
  let ask = $state(false);
  const action = new Action();
  const status = $derived(task.view.status);

  const pause = () => task.after(api.POST("/api/tasks/{id}/stop", { params: task.params, body: { command: "pause" } }));
  const resume = (take_over = false) =>
    task.goOn(() => api.POST("/api/tasks/{id}/resume", { params: task.params, body: { take_over } }));

  /** If the outage lasts, nothing else on the screen shows that the button did anything. */
  async function tryNow() {
    const done = await resume();
    toasts.show("The task tries again now.");
    return done;
  }
</script>

{#snippet control(label: string, Icon: typeof Play, work: () => Promise<unknown>)}
  <button class="button" aria-disabled={action.busy} onclick={() => action.run(work)}><Icon />{label}</button>
{/snippet}

{#if task.view.elsewhere}
  <div>{@render control("Take it over here", Play, () => resume(true))}</div>
{:else if task.sheet.log.length && status !== "todo"}
  <Progress {task}>
    {#if status === "working"}
      {@render control("Pause", Pause, pause)}
    {:else if status === "failed"}
      <button class="button primary" onclick={() => (task.asking = "redo")}>Try again…</button>
    {:else if ["paused", "suspended", "queued"].includes(status)}
      {@render control(status === "queued" ? "Start now" : "Resume", Play, resume)}
    {/if}
  </Progress>
  {#if task.view.outage}
    <div class="notice waits row wrap" role="status">
      <span class="outage"><Ticked text={task.view.outage} /></span>
      {@render control("Try now", RotateCw, tryNow)}
    </div>
  {/if}
{/if}
{#if task.can("run") && !(status === "failed" && task.sheet.log.length)}
  <div class="stack card padded">
    <div class="row wrap start">
      <button class="button primary" aria-disabled={action.busy} onclick={() => action.run(() => task.run(ask))}>
        <Sparkles />Generate with AI
      </button>
      <label class="row small"><input type="checkbox" bind:checked={ask} />Confirm each change</label>
    </div>
    <p class="quiet small">
      The agent reads {task.folder ? `“${task.folder}”` : "the workspace"}, asks what it must, and proposes a plan.
      Nothing changes until the plan is approved.
    </p>
    {#if !task.folder.startsWith("@")}<AutoApprove folder={task.folder} />{/if}
  </div>
{/if}
<Problem of={action.refusal} />

<style>
  .start {
    gap: 8px 16px;
  }

  .outage {
    flex: 1 1 240px;
  }
</style>
