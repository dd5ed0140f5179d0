<!-- @component Asks outside the frame for a confirmation, when a page acts with no proof of a click. -->
<script lang="ts">
  import type { Question } from "./questions.svelte";

  // It appears where the page was a moment ago, and the page chooses the moment.
  const ARMING_MS = 800;

  let { question }: { question: Question } = $props();
  let isArmed = $state(false);
  setTimeout(() => (isArmed = true), ARMING_MS);
</script>

<div class="notice waits row wrap" role="alert">
  <div class="asked">
    <b>The page wants to {question.does}.</b>
    {#if question.lines.length}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (It scrolls.) -->
      <ul tabindex="0">
        {#each question.lines as line, index (index)}<li>{line}</li>{/each}
      </ul>
    {/if}
    {#if question.verb !== "Open"}
      <p class="small">Fabr asks when it cannot be sure that you clicked, as just after you typed outside the page.</p>
    {/if}
  </div>
  <button class="button primary" aria-disabled={!isArmed} onclick={() => isArmed && question.answer(true)}>
    {question.verb}
  </button>
  <button class="button" onclick={() => question.answer(false)}>No</button>
</div>

<style>
  .asked {
    flex: 1 1 240px;
  }

  ul {
    max-height: 25dvh;
    overflow-y: auto;
    color: var(--text);
  }
</style>
