<script lang="ts">
  import { api, got } from "../api/client";
  import type { LogLine, Step } from "../api/schema";
  import { attempt } from "../state/work.svelte";
  import { moment, STEPS } from "../words";
  import type { OpenTask } from "./task.svelte";

  const IN_THE_SHEET = 200;

  let { task }: { task: OpenTask } = $props();
  let whole = $state.raw<LogLine[]>();
  const lines = $derived((whole ?? task.sheet.log).filter(({ kind }) => kind !== "status"));

  const loadWhole = async () => (whole = await got(api.GET("/api/tasks/{id}/log", { params: task.params })));
</script>

{#if lines.length}
  <details ontoggle={() => (whole = undefined)}>
    <summary class="label">Activity</summary>
    {#if !whole && task.sheet.log.length >= IN_THE_SHEET}
      <button class="button plain" onclick={() => attempt(loadWhole)}>Show from the start</button>
    {/if}
    <ol class="small">
      {#each lines as { at, kind, text }, index (index)}
        <li class={kind}>
          <time datetime={at} title={moment(at)}>{at.slice(11, 19)}</time>
          <span>{kind === "step" ? STEPS[text as Step] : text}</span>
        </li>
      {/each}
    </ol>
  </details>
{/if}

<style>
  ol {
    padding: 4px 0 10px 14px;
  }

  li {
    display: flex;
    gap: 12px;
  }

  time {
    flex: none;
    color: var(--quiet);
    font-variant-numeric: tabular-nums;
  }

  .step span {
    font-weight: 600;
  }

  .tool {
    color: var(--quiet);
  }

  .trouble,
  .outage {
    color: var(--waits);
  }
</style>
