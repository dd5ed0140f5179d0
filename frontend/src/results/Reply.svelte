<!-- @component The box under a result, and the rounds that replies have begun. While the agent works, it steers. -->
<script lang="ts">
  import type { OpenTask } from "../sheet/task.svelte";
  import { Action } from "../state/work.svelte";
  import Problem from "../ui/Problem.svelte";
  import { submitOnEnter, submitted } from "../ui/focus";
  import Reversal from "./Reversal.svelte";

  let { task }: { task: OpenTask } = $props();
  let undoing = $state<number>();
  const action = new Action();
  const words = $derived(task.draft("reply"));
  const rounds = $derived(task.sheet.rounds);
  const hasEnded = $derived(["done", "failed", "cancelled"].includes(task.view.status));

  async function send() {
    const [typed, text] = [words, words.value];
    const post = () => task.api.POST("/api/tasks/{id}/reply", { params: task.params, body: { text } });
    if ((await action.run(() => task.goOn(post))) && typed.value === text) typed.value = "";
  }
</script>

{#if rounds.length > 1}
  <ol class="card divided" aria-label="Rounds">
    {#each rounds as { number, words: said, can_undo } (number)}
      <li class="row padded">
        <span class="quiet small number">Round {number}</span>
        <span class="grow typed">{said || (number === 1 ? task.view.title : "Done again")}</span>
        {#if can_undo}
          <button class="button plain" aria-label="Undo round {number}" onclick={() => (undoing = number)}>Undo</button>
        {/if}
      </li>
    {/each}
  </ol>
{/if}
<!-- A wait has its own place for words. -->
{#if rounds.length && task.can("reply") && !task.view.waiting}
  <form class="stack" onsubmit={submitted(send)}>
    <div class="row">
      <textarea
        class="grow"
        rows="1"
        required
        aria-label="Reply"
        placeholder={hasEnded ? "Reply with a change, or what comes next" : "Tell the agent something"}
        bind:value={words.value}
        onkeydown={submitOnEnter}></textarea>
      <button class="button" aria-disabled={action.busy}>Reply</button>
    </div>
    <Problem of={action.refusal} />
  </form>
{/if}
{#if undoing}<Reversal {task} verb="undo" paths={[]} round={undoing} onclose={() => (undoing = undefined)} />{/if}

<style>
  .number {
    flex: none;
  }

  textarea {
    min-height: 0;
  }
</style>
