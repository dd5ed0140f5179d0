<!-- @component The versions that Fabr holds of a file, to compare and restore. -->
<script lang="ts">
  import { api } from "../api/client";
  import Diff from "../results/Diff.svelte";
  import { loading } from "../state/loading.svelte";
  import { href } from "../state/route.svelte";
  import { Action } from "../state/work.svelte";
  import Few from "../ui/Few.svelte";
  import Problem from "../ui/Problem.svelte";
  import { moment } from "../words";

  let { path, onrestore }: { path: string; onrestore: () => unknown } = $props();
  let chosen = $state<number>();
  let previous = $state(false);
  const restoring = new Action();
  const versions = loading(() => api.GET("/api/file/versions", { params: { query: { path } } }));
  const comparison = loading<string>(
    async () =>
      chosen ? api.GET("/api/file/comparison", { params: { query: { path, version: chosen, previous } } }) : {},
    () => [chosen, previous],
  );

  async function restore(version: number) {
    await restoring.run(() => api.POST("/api/file/restore", { params: { query: { path, version } } }));
    chosen = undefined;
    await Promise.all([versions.load(), onrestore()]);
  }
</script>

<Problem of={versions.refusal ?? restoring.refusal ?? comparison.refusal} />
{#if versions.value?.length === 0}
  <p class="quiet">There are none yet. Each change that you or the agent make through Fabr keeps the copy before it.</p>
{/if}
<div class="small">
  <Few of={versions.value?.toReversed() ?? []} first={12} key={({ number }) => number}>
    {#snippet item({ number, at, what, current, size, task })}
      <div class="row version">
        <span class="grow">{number}. {moment(at)}, {what}</span>
        {#if task}<a href={href("tasks", task)}>Task</a>{/if}
        {#if size === null}
          <span class="pill">Freed</span>
        {:else}
          <button
            class="button plain"
            aria-label="Compare version {number}"
            aria-expanded={chosen === number}
            onclick={() => ([chosen, previous] = [chosen === number ? undefined : number, current])}
          >
            Compare
          </button>
          {#if current}
            <span class="pill">Current</span>
          {:else}
            <button class="button plain" aria-label="Restore version {number}" onclick={() => restore(number)}>
              Restore
            </button>
          {/if}
        {/if}
      </div>
      {#if chosen === number && comparison.value !== undefined}
        <div class="card">
          <div class="row wrap padded" role="radiogroup" aria-label="Show">
            <label class="row">
              <input type="radio" value={false} bind:group={previous} />What restoring would change
            </label>
            <label class="row">
              <input type="radio" value={true} bind:group={previous} />What this version changed
            </label>
          </div>
          {#if comparison.value}<Diff text={comparison.value} />{:else}<p class="padded quiet">Nothing.</p>{/if}
        </div>
      {/if}
    {/snippet}
  </Few>
</div>

<style>
  .version {
    min-height: 32px;

    > :last-child {
      min-width: 66px;
      text-align: center;
    }
  }

  .card {
    margin: 4px 0 10px;
    overflow: hidden;
  }
</style>
