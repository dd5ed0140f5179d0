<!-- @component Asks outside the frame for a confirmation, when a page acts with no proof of a click. -->
<script lang="ts">
  import type { Question } from "./bridge.svelte";

  // It appears where the page was a moment ago, and the page chooses the moment.
  const ARMING_MS = 800;

  let { question }: { question: Question } = $props();
  let isArmed = $state(false);
  setTimeout(() => (isArmed = true), ARMING_MS);
</script>

<div class="notice waits row wrap" role="alert">
  <p>
    {question.words}
    {#if question.detail}<code>{question.detail}</code>{/if}
  </p>
  <button class="button primary" aria-disabled={!isArmed} onclick={() => isArmed && question.answer(true)}>
    {question.verb}
  </button>
  <button class="button" onclick={() => question.answer(false)}>No</button>
</div>

<style>
  p {
    flex: 1 1 240px;
  }

  code {
    color: var(--text);
  }
</style>
