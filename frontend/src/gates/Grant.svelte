<script lang="ts">
  import { SvelteSet } from "svelte/reactivity";
  import { api } from "../api/client";
  import { splitMoves } from "../results/diff";
  import Call from "./Call.svelte";
  import Proposed from "./Proposed.svelte";
  import Refuse from "./Refuse.svelte";
  import type { GateProps } from "./decision.svelte";

  let { task, waiting, decision }: GateProps = $props();
  const calls = $derived(waiting.calls ?? []);
  const leftOut = new SvelteSet<number>();
  const only = $derived(calls.map((_, index) => index + 1).filter((number) => !leftOut.has(number)));
  const isEmpty = $derived(calls.length > 0 && !only.length);
  const { moves, rest } = $derived(splitMoves(waiting.diff ?? ""));
  // If there are only moves, the summary below lists them, so the agent's reason is enough here.
  const said = $derived(moves.length && !rest && waiting.advice ? waiting.advice.message : waiting.message);

  const grants = $derived(waiting.commands.includes("grant"));

  function allow() {
    const [params, body] = [task.params, { gate: waiting.gate, digest: waiting.digest }];
    if (!grants) decision.make(() => api.POST("/api/tasks/{id}/approve", { params, body }));
    else if (!isEmpty) decision.make(() => api.POST("/api/tasks/{id}/grant", { params, body: { ...body, only } }));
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
{#if calls.length}<p class="quiet small">A grant is for one attempt.</p>{/if}
<Proposed diff={waiting.diff ?? ""} />
<Refuse {task} {waiting} {decision}>
  <button class="button primary" aria-disabled={decision.isHeld || isEmpty} onclick={allow}>
    {leftOut.size ? `Grant ${only.length} and deny the rest` : grants ? "Grant" : "Approve"}
  </button>
</Refuse>

<style>
  .call {
    align-items: baseline;
    gap: 10px;
  }
</style>
