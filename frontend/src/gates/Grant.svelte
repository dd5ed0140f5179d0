<script lang="ts">
  import { SvelteSet } from "svelte/reactivity";
  import { api } from "../api/client";
  import Diff from "../results/Diff.svelte";
  import Moves from "../results/Moves.svelte";
  import { splitMoves } from "../results/diff";
  import Call from "./Call.svelte";
  import Refuse from "./Refuse.svelte";
  import type { GateProps } from "./decision.svelte";

  const REASON = "The agent's reason: ";

  let { task, waiting, decision }: GateProps = $props();
  const calls = $derived(waiting.calls ?? []);
  const leftOut = new SvelteSet<number>();
  const only = $derived(calls.map((_, index) => index + 1).filter((number) => !leftOut.has(number)));
  const isEmpty = $derived(calls.length > 0 && !only.length);
  const { moves, rest } = $derived(splitMoves(waiting.diff ?? ""));
  // With a diff below it, the message's list of changes would say the same twice.
  const said = $derived(
    waiting.diff ? waiting.message.slice(Math.max(waiting.message.indexOf(REASON), 0)) : waiting.message,
  );

  function grant() {
    const body = { gate: waiting.gate, digest: waiting.digest, only };
    if (!isEmpty) decision.make(() => api.POST("/api/tasks/{id}/grant", { params: task.params, body }));
  }
</script>

{#each calls as call, index (index)}
  <div class="row call">
    {#if calls.length > 1}
      <input
        type="checkbox"
        aria-label="Grant call {index + 1}"
        bind:checked={
          () => !leftOut.has(index + 1), (wanted) => (wanted ? leftOut.delete(index + 1) : leftOut.add(index + 1))
        }
      />
    {/if}
    <Call {call} caution={waiting.cautions?.[index]} />
  </div>
{:else}
  <p class="typed">{said}</p>
{/each}
{#if moves.length}<div class="card"><Moves {moves} /></div>{/if}
{#if rest}<div class="card"><Diff text={rest} withNames /></div>{/if}
<Refuse {task} {waiting} {decision}>
  <button class="button primary" aria-disabled={decision.isHeld || isEmpty} onclick={grant}>
    {leftOut.size ? `Grant ${only.length} and deny the rest` : "Grant"}
  </button>
</Refuse>

<style>
  .call {
    align-items: baseline;
    gap: 10px;
  }

  .card {
    overflow: hidden;
  }
</style>
