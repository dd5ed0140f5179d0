<!-- @component What the agent has prepared with its plan: changes to files, and the calls behind them. -->
<script lang="ts">
  import type { Terms } from "../api/schema";
  import Document from "../files/Document.svelte";
  import type { OpenTask } from "../sheet/task.svelte";
  import Few from "../ui/Few.svelte";
  import { counted } from "../words";
  import Proposed from "./Proposed.svelte";

  let { task, terms }: { task: OpenTask; terms: Terms } = $props();
</script>

<!-- The calls come first, so that a long diff cannot hide a command. -->
{#if terms.later.length}
  <div class="stack">
    <h3 class="label">
      {terms.diff ? "After the changes below" : "First"} come these calls, which have not been tried
    </h3>
    <ol class="card divided">
      {#each terms.later as call, index (index)}<li class="typed">{call}</li>{/each}
    </ol>
  </div>
{/if}
{#if terms.diff}
  <div class="stack">
    <h3 class="label">Approving makes {counted(terms.changes.length, "change")}</h3>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (The keyboard must be able to scroll it.) -->
    <div class="stack changes" role="region" aria-label="Prepared changes" tabindex="0">
      <Proposed diff={terms.diff}>
        {#key terms.digest}
          <Few of={terms.documents} first={2}>
            {#snippet item(path)}<Document {path} preparedBy={task} />{/snippet}
          </Few>
        {/key}
      </Proposed>
    </div>
  </div>
{/if}

<style>
  .stack {
    gap: 6px;
  }

  .changes {
    max-height: 55dvh;
    overflow-y: auto;
  }

  li {
    padding: 6px 12px;
    font: 12px / 1.7 var(--mono);
  }
</style>
