<!-- @component Changes that wait for a decision: the moves, summed up, and the diff of the rest. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Diff from "../results/Diff.svelte";
  import Moves from "../results/Moves.svelte";
  import { parse, splitMoves } from "../results/diff";

  let { diff, children }: { diff: string; children?: Snippet } = $props();
  const { moves, rest } = $derived(splitMoves(diff));
  const names = $derived(parse(rest).filter(({ kind }) => kind === "name"));
</script>

{#if moves.length}<div class="card"><Moves {moves} /></div>{/if}
{#if names.length > 1}
  <ul class="notice" aria-label="The files that change">
    {#each names as { text }, index (index)}<li>{text}</li>{/each}
  </ul>
{/if}
{@render children?.()}
{#if rest}<div class="card"><Diff text={rest} withNames /></div>{/if}

<style>
  .card {
    flex: none;
    overflow: hidden;
  }
</style>
