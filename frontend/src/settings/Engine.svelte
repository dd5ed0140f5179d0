<script lang="ts">
  import { api, got } from "../api/client";
  import type { Check } from "../api/schema";
  import { board } from "../state/board.svelte";
  import { loading } from "../state/loading.svelte";
  import { Action } from "../state/work.svelte";
  import Confirm from "../ui/Confirm.svelte";
  import Problem from "../ui/Problem.svelte";
  import Ticked from "../ui/Ticked.svelte";
  import { counted, size } from "../words";

  let checks = $state.raw<Check[]>([]);
  let isFreeing = $state(false);
  const examining = new Action();
  const space = loading(() => api.POST("/api/space", { body: {} }));
  const engine = loading(
    () => api.GET("/api/engine"),
    () => board.health?.engine_is_up,
  );

  const examine = async () => (checks = await got(api.POST("/api/doctor")));
  const free = () => api.POST("/api/space", { body: { free: true } }).finally(() => space.load());
</script>

<div class="stack padded">
  <div class="row wrap">
    <span class="grow">
      {#if engine.value?.worker_pids.length}
        {counted(engine.value.worker_pids.length, "worker")} on Temporal at {engine.value.temporal_address}
      {:else if engine.value}
        No worker is running.
      {/if}
    </span>
    {#if engine.value?.temporal_ui}
      <a class="button" href={engine.value.temporal_ui} target="_blank" rel="noopener noreferrer">Temporal</a>
    {/if}
    <button class="button" aria-disabled={examining.busy} onclick={() => examining.run(examine)}>
      Check everything
    </button>
  </div>
  <Problem of={examining.refusal} />
  {#each checks as { name, ok, detail } (name)}
    <p class="row small">
      <span class={["pill", { good: ok, bad: !ok }]}>{ok ? "OK" : "Fix"}</span>
      <span><b>{name}</b> <Ticked text={detail} /></span>
    </p>
  {/each}
</div>
{#if space.value}
  <p class="row wrap padded">
    <span class="grow">
      {counted(space.value.versions, "version")} of files, kept for undo, in {size(space.value.bytes)}
    </span>
    {#if space.value.old_versions}<button class="button" onclick={() => (isFreeing = true)}>
        Free the old ones…
      </button>{/if}
  </p>
  {#if isFreeing}
    <Confirm title="Free {size(space.value.old_bytes)}?" verb="Free" work={free} onclose={() => (isFreeing = false)}>
      <p>
        These versions are over 30 days old, of ended tasks in any workspace. Their changes can then never be undone.
      </p>
    </Confirm>
  {/if}
{/if}
