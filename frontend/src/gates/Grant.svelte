<script lang="ts">
  import { SvelteSet } from "svelte/reactivity";
  import { splitMoves } from "../results/diff";
  import Call from "./Call.svelte";
  import Proposed from "./Proposed.svelte";
  import Refuse from "./Refuse.svelte";
  import type { GateProps } from "./decision.svelte";

  const HITS = [0, 1, 2, 3, 4, 5, 10, 20];

  let { task, waiting, decision }: GateProps = $props();
  const calls = $derived(waiting.calls ?? []);
  const leftOut = new SvelteSet<number>();
  const only = $derived(calls.map((_, index) => index + 1).filter((number) => !leftOut.has(number)));
  const isEmpty = $derived(calls.length > 0 && !only.length);
  const { moves, rest } = $derived(splitMoves(waiting.diff ?? ""));
  // If there are only moves, the summary below lists them, so the agent's reason is enough here.
  const said = $derived(moves.length && !rest && waiting.advice ? waiting.advice.message : waiting.message);

  let hits = $state<number | null>(null); // Until the person chooses, each search has the number that it asked for.
  const isSearch = (number: number) => waiting.hits?.[number - 1] != null;
  const mayStand = $derived(only.length > 0 && only.every((number) => waiting.may_stand?.[number - 1]));

  const grants = $derived(waiting.commands.includes("grant"));

  function allow(each_time: boolean) {
    const [params, body] = [task.params, { gate: waiting.gate, digest: waiting.digest }];
    const terms = { only, hits, each_time };
    if (!grants) decision.make(() => task.api.POST("/api/tasks/{id}/approve", { params, body }));
    else if (!isEmpty)
      decision.make(() => task.api.POST("/api/tasks/{id}/grant", { params, body: { ...body, ...terms } }));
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
    <Call
      {call}
      hits={isSearch(index + 1) ? (hits ?? waiting.hits?.[index]) : null}
      caution={waiting.cautions?.[index]}
    />
  </div>
{:else}
  <p class="typed">{said}</p>
{/each}
{#if only.some(isSearch)}
  <label class="row">
    Hits that it may read
    <select bind:value={hits}>
      <option value={null}>As asked</option>
      {#each HITS as number (number)}<option value={number}>{number || "None"}</option>{/each}
    </select>
  </label>
{/if}
{#if calls.length}
  <p class="quiet small">
    A grant is for one attempt.
    {#if mayStand}“Grant each time” lets each occurrence send exactly this once, until the standing approval ends.{/if}
  </p>
{/if}
<Proposed diff={waiting.diff ?? ""} />
<Refuse {task} {waiting} {decision}>
  <button class="button primary" aria-disabled={decision.isHeld || isEmpty} onclick={() => allow(false)}>
    {leftOut.size ? `Grant ${only.length} and deny the rest` : grants ? "Grant" : "Approve"}
  </button>
  {#if mayStand}
    <button class="button" aria-disabled={decision.isHeld} onclick={() => allow(true)}>Grant each time</button>
  {/if}
</Refuse>

<style>
  select {
    width: auto;
  }

  .call {
    align-items: baseline;
    gap: 10px;
  }
</style>
