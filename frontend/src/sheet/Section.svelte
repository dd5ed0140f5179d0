<!-- @component One part of the record, to read or to edit. -->
<script lang="ts">
  import Pencil from "@lucide/svelte/icons/pencil";
  import type { Snippet } from "svelte";
  import type { Part } from "../api/schema";
  import Markdown from "../ui/Markdown.svelte";
  import Editor from "./Editor.svelte";
  import Worded from "./Worded.svelte";
  import type { OpenTask } from "./task.svelte";

  interface Props {
    task: OpenTask;
    part: Part;
    /** Words to show in place of the record's: those that an approval would bind. */
    worded?: string;
    folded?: boolean;
    onlyWhileEdited?: boolean;
    tools?: Snippet;
  }

  let { task, part, worded, folded = false, onlyWhileEdited = false, tools }: Props = $props();
  const text = $derived(task.sheet.parts[part]);
  // An open question is asked in the gate above, so it is left out here.
  const exact = $derived(worded ?? task.loaded.value!.worded[part]?.replace(/^Question:.*\nAnswer: *$(?!\n.)/gm, ""));
  const isEdited = $derived(!!task.edits[part].value);
  let editButton = $state<HTMLElement>();
</script>

{#snippet edit()}
  {#if task.sheet.editable.includes(part) && !isEdited}
    <button class="button plain" aria-label="Edit {part}" bind:this={editButton} onclick={() => task.edit(part)}>
      <Pencil />Edit
    </button>
  {/if}
{/snippet}

{#snippet content()}
  {#if isEdited}
    <Editor {task} {part} ondone={() => (editButton ?? document.getElementById("sheet-title"))?.focus()} />
  {:else if exact}
    <Worded text={exact} />
  {:else if text}
    <Markdown {text} html={task.htmlOf(part)} />
  {:else}
    <button class="quiet" tabindex="-1" onclick={() => task.edit(part)}>Add what the agent should know…</button>
  {/if}
{/snippet}

{#if folded && text && !isEdited}
  <details>
    <summary class="label">{part}</summary>
    <div class="stack small folded">
      {@render content()}
      <div>{@render edit()}</div>
    </div>
  </details>
{:else if isEdited || part === "Notes" || ((text || worded) && !onlyWhileEdited)}
  <div class="stack part">
    <div class="row head">
      <h3 class="label grow">{part}</h3>
      {@render tools?.()}
      {@render edit()}
    </div>
    {@render content()}
  </div>
{/if}

<style>
  .part {
    gap: 2px;
  }

  .head {
    gap: 0;
    min-height: 26px;
  }

  .folded {
    padding: 4px 0 10px 14px;
  }
</style>
