<!-- @component A part's text while it is typed. Nothing that happens on disk touches it. -->
<script lang="ts">
  import { tick } from "svelte";
  import type { Part } from "../api/schema";
  import Problem from "../ui/Problem.svelte";
  import { MOD, submitted, takeFocus } from "../ui/focus";
  import type { OpenTask } from "./task.svelte";

  let { task, part, ondone }: { task: OpenTask; part: Part; ondone: () => void } = $props();
  const edit = $derived(task.edits[part]);
  const onDisk = $derived(task.sheet.parts[part] ?? "");

  async function finish(work: () => unknown) {
    const [done, finished] = [ondone, edit];
    await work();
    await tick();
    if (!finished.value) done();
  }

  const save = (overruling?: string) => finish(() => task.save(part, overruling));
  const discard = () => finish(() => edit.end());

  function bringIntoView(form: HTMLElement) {
    requestAnimationFrame(() => form.scrollIntoView({ block: "nearest" }));
  }

  function onkeydown(event: KeyboardEvent) {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) save();
    else if (event.key === "Escape" && !edit.isChanged) discard();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }
</script>

<form class="stack" onsubmit={submitted(save)} {@attach bringIntoView}>
  <textarea
    aria-label={part}
    class={{ code: part !== "Notes" }}
    rows="6"
    bind:value={edit.text}
    {onkeydown}
    {@attach takeFocus}></textarea>
  {#if edit.hasClashed}
    <div class="stack notice waits" role="alert">
      <b>The same lines were changed on disk while you typed. There it now says:</b>
      <pre>{onDisk}</pre>
    </div>
    <div class="row wrap">
      <button class="button primary" type="button" onclick={() => save(onDisk)}>Save my text over it</button>
      <button class="button" type="button" onclick={discard}>Keep the text on disk</button>
    </div>
  {:else}
    {#if edit.value?.base !== onDisk && !edit.saving.busy}
      <p class="notice" role="status">This has changed on disk. Saving keeps both changes.</p>
    {/if}
    <Problem of={edit.saving.refusal} />
    <div class="row">
      <button class="button primary" aria-disabled={edit.saving.busy}>Save</button>
      <button class="button" type="button" onclick={discard}>Discard</button>
      <kbd>{MOD} Enter</kbd>
    </div>
  {/if}
</form>

<style>
  form {
    scroll-margin-bottom: 120px; /* A gate's buttons lie over the bottom of the view. */
  }

  textarea {
    min-height: 5.5em !important;
  }

  .code {
    font-family: var(--mono);
    font-size: 12.5px;
  }

  pre {
    color: var(--text);
  }
</style>
