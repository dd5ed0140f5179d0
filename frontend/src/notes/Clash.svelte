<!-- @component The choice between what was typed and what another program saved meanwhile. -->
<script lang="ts">
  import type { Text } from "../api/schema";
  import Diff from "../results/Diff.svelte";
  import { Action, Loaded } from "../state/work.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import { once } from "../ui/once";
  import Problem from "../ui/Problem.svelte";
  import { nameOf } from "../words";
  import { compare, saveCopy } from "./drafts";
  import type { OpenText } from "./text.svelte";

  let { note, theirs, base }: { note: OpenText; theirs: Text; base: string } = $props();
  const action = new Action();
  const difference = new Loaded(async () => ({
    data: await compare({ path: note.path, base, text: note.text }, theirs.text ?? ""),
  }));
  difference.load();
  const merged = $derived(theirs.digest && !theirs.why_fixed && difference.value?.merged);
  const settle = (text: string) => note.settle(theirs, text);

  async function keepBoth() {
    await saveCopy(note.path, note.text);
    await settle(theirs.text ?? "");
  }

  // It opens in the middle of typing, so a key that was meant for the note must not press a button.
  const holdFocus = (element: HTMLElement) => void setTimeout(() => element.focus());
</script>

<Dialog title="This file has changed on disk" wide onclose={() => (note.isChoosing = false)}>
  <p tabindex="-1" {@attach holdFocus}>
    {nameOf(note.path)} was {theirs.digest ? "saved by another program" : "moved or deleted"} while you were editing it. Both
    texts are kept, unless you drop yours.
  </p>
  {#if difference.value}
    <div class="card">
      <p class="padded small quiet">− is only on disk, and + is only in your text.</p>
      <Diff text={difference.value.diff} />
    </div>
  {/if}
  <Problem of={action.refusal ?? difference.refusal} />
  <div class="row wrap">
    {#if merged}<button class="button primary" onclick={() => settle(merged)}>Merge both</button>{/if}
    {#if !theirs.why_fixed}
      <button class="button" onclick={() => settle(note.text)}>
        {theirs.digest ? "Save mine over it" : "Save it here again"}
      </button>
    {/if}
    <button class="button" onclick={once(() => action.run(keepBoth))}>Save mine as a copy</button>
    <button class="button plain" onclick={() => settle(theirs.text ?? "")}>Drop my edit</button>
  </div>
  {#if theirs.digest}<p class="small quiet">What a save replaces stays under Versions.</p>{/if}
</Dialog>

<style>
  p:focus-visible {
    outline: none;
  }
</style>
