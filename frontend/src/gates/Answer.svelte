<script lang="ts">
  import Problem from "../ui/Problem.svelte";
  import Ticked from "../ui/Ticked.svelte";
  import { submitOnEnter, submitted } from "../ui/focus";
  import type { GateProps } from "./decision.svelte";

  let { task, waiting, decision }: GateProps = $props();
  const asked = $derived([...new Set(waiting.questions)].map((text) => ({ text, answer: task.draft("answer", text) })));

  async function send(form: HTMLFormElement) {
    const unanswered = [...form.querySelectorAll("textarea")].find(({ value }) => !value.trim());
    if (unanswered) return unanswered.focus();
    const sent = asked;
    const body = {
      gate: waiting.gate,
      answers: Object.fromEntries(sent.map(({ text, answer }) => [text, answer.value])),
    };
    if (await decision.make(() => task.api.POST("/api/tasks/{id}/answer", { params: task.params, body }))) {
      sent.forEach(({ answer }) => (answer.value = ""));
    }
  }

  let form: HTMLFormElement;
</script>

<form class="stack" bind:this={form} onsubmit={submitted(() => send(form))}>
  {#each asked as { text, answer } (text)}
    <label class="stack">
      <span class="typed"><Ticked {text} /></span>
      <textarea rows="1" placeholder="Your answer" bind:value={answer.value} onkeydown={submitOnEnter}></textarea>
    </label>
  {:else}
    <Problem of={waiting.message} />
  {/each}
  <div class="row">
    <button class="button primary" aria-disabled={decision.isHeld}>Answer</button>
    <span class="quiet small">Your words are kept, and later tasks are given them.</span>
  </div>
</form>

<style>
  form {
    gap: 14px;
  }

  label {
    gap: 6px;
  }
</style>
