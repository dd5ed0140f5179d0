<script lang="ts">
  import { SvelteFlowProvider } from "@xyflow/svelte";
  import "@xyflow/svelte/style.css";
  import { untrack } from "svelte";
  import type { OpenText } from "../notes/text.svelte";
  import { Edits, provideEdits } from "./edits.svelte";
  import Flow from "./Flow.svelte";

  let { note }: { note: OpenText } = $props();
  const edits = provideEdits(new Edits(untrack(() => note)));
</script>

{#if edits.board.problem}<p class="notice waits">{edits.board.problem}</p>{/if}
<SvelteFlowProvider><Flow /></SvelteFlowProvider>

<style>
  p {
    margin: 10px 14px;
  }
</style>
