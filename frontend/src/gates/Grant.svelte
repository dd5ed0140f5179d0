<script lang="ts">
  import { splitMoves } from "../results/diff";
  import Call from "./Call.svelte";
  import Footer from "./Footer.svelte";
  import Proposed from "./Proposed.svelte";
  import Refuse from "./Refuse.svelte";
  import type { GateProps } from "./decision.svelte";

  const HITS = [0, 1, 2, 3, 4, 5, 10, 20];

  let { task, waiting, decision }: GateProps = $props();
  const calls = $derived(waiting.calls ?? []);
  const leftOut = $derived(task.choice<number[]>("left out", []));
  const only = $derived(calls.map((_, index) => index + 1).filter((number) => !leftOut.value.includes(number)));
  const isEmpty = $derived(calls.length > 0 && !only.length);
  const { moves, rest } = $derived(splitMoves(waiting.diff ?? ""));
  // If there are only moves, the summary below lists them, so the agent's reason is enough here.
  const said = $derived(moves.length && !rest && waiting.advice ? waiting.advice.message : waiting.message);

  // Until the person chooses, each search has the number that it asked for.
  const hits = $derived(task.choice<number | null>("hits", null));
  const isSearch = (number: number) => waiting.hits?.[number - 1] != null;
  const mayStand = $derived(only.length > 0 && only.every((number) => waiting.may_stand?.[number - 1]));

  const grants = $derived(waiting.commands.includes("grant"));

  function choose(number: number, wanted: boolean) {
    leftOut.value = wanted ? leftOut.value.filter((other) => other !== number) : [...leftOut.value, number];
  }

  function allow(each_time: boolean) {
    const [params, body] = [task.params, { gate: waiting.gate, digest: waiting.digest }];
    const terms = { only, hits: hits.value, each_time };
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
        bind:checked={() => only.includes(index + 1), (wanted) => choose(index + 1, wanted)}
      />
    {/if}
    <Call
      {call}
      hits={isSearch(index + 1) ? (hits.value ?? waiting.hits?.[index]) : null}
      caution={waiting.cautions?.[index]}
    />
  </div>
{:else}
  <p class="typed">{said}</p>
{/each}
{#if only.some(isSearch)}
  <label class="row">
    Hits that it may read
    <select bind:value={hits.value}>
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
<Footer {decision}>
  <Refuse {task} {waiting} {decision}>
    <button class="button primary" aria-disabled={decision.isHeld || isEmpty} onclick={() => allow(false)}>
      {leftOut.value.length ? `Grant ${only.length} and deny the rest` : grants ? "Grant" : "Approve"}
    </button>
    {#if mayStand}
      <button class="button" aria-disabled={decision.isHeld} onclick={() => allow(true)}>Grant each time</button>
    {/if}
  </Refuse>
</Footer>

<style>
  select {
    width: auto;
  }

  .call {
    align-items: baseline;
    gap: 10px;
  }
</style>
