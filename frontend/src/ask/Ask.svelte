<!-- @component Questions about a folder, with their answers, and a box for the next. -->
<script lang="ts">
  import MessageCircleQuestionMark from "@lucide/svelte/icons/message-circle-question-mark";
  import { draft } from "../state/kept.svelte";
  import { polling } from "../state/polling.svelte";
  import { Action, attempt } from "../state/work.svelte";
  import Empty from "../ui/Empty.svelte";
  import FolderButton from "../ui/FolderButton.svelte";
  import Problem from "../ui/Problem.svelte";
  import Screen from "../ui/Screen.svelte";
  import { submitOnEnter, submitted, takeFocus } from "../ui/focus";
  import Answer from "./Answer.svelte";
  import { thread } from "./thread.svelte";

  const text = draft("question");
  const folder = draft("question", "folder");
  const asking = new Action();

  polling(() => thread.refresh(), 100);

  async function ask() {
    if (thread.atWork) return;
    const typed = text.value;
    await thread.ask(typed, folder.value);
    if (text.value === typed) text.value = "";
  }

  function keepInView(form: HTMLElement) {
    if (thread.questions.length && form.contains(document.activeElement)) form.scrollIntoView({ block: "nearest" });
  }
</script>

<Screen title="Ask">
  {#snippet tools()}
    {#if thread.questions.length}
      <button class="button plain" onclick={() => attempt(() => thread.clear())}>Start over</button>
    {/if}
  {/snippet}
  {#each thread.questions as question (question.id)}<Answer {question} />{/each}
  <form class="row wrap" onsubmit={submitted(() => asking.run(ask))} {@attach keepInView}>
    <textarea
      rows="1"
      aria-label="Your question"
      placeholder={thread.questions.length ? "Ask a follow-up" : "Ask about your files"}
      bind:value={text.value}
      onkeydown={submitOnEnter}
      {@attach takeFocus}></textarea>
    <FolderButton title="Which folder is it about?" bind:folder={folder.value} />
    {#if thread.atWork}
      <button class="button" type="button" onclick={() => attempt(() => thread.stop())}>Stop</button>
    {:else}
      <button class="button primary" aria-disabled={asking.busy}>Ask</button>
    {/if}
  </form>
  <Problem of={asking.refusal} />
  {#if !thread.questions.length}
    <Empty icon={MessageCircleQuestionMark} title="What do you want to know?">
      The agent reads the folder and answers, with quotes that Fabr checks against your files. It changes nothing, so it
      needs no approval.
    </Empty>
  {/if}
</Screen>

<style>
  form {
    scroll-margin-bottom: 24px;
  }

  textarea {
    flex: 1 1 280px;
  }
</style>
