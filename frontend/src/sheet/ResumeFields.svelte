<script lang="ts">
  import { submitOnEnter } from "../ui/focus";
  import type { Resumption } from "./resumption.svelte";

  let { resumption }: { resumption: Resumption } = $props();
</script>

<div class="row wrap">
  <label class="field hint">
    A hint for the agent (optional)
    <textarea rows="1" bind:value={resumption.hint.value} onkeydown={submitOnEnter}></textarea>
  </label>
  <label class="field budget">
    Budget in all, $
    <input
      inputmode="decimal"
      placeholder={String(resumption.task.view.budget_usd)}
      bind:value={resumption.budget.value}
    />
  </label>
</div>

<style>
  div {
    align-items: start;
  }

  .hint {
    flex: 1 1 220px;
  }

  .budget {
    width: 120px;
  }
</style>
