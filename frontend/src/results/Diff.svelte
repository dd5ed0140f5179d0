<script lang="ts">
  import Few from "../ui/Few.svelte";
  import { parse } from "./diff";

  let { text, withNames = false }: { text: string; withNames?: boolean } = $props();
  const lines = $derived(parse(text).filter(({ kind }) => withNames || kind !== "name"));
</script>

<div class="diff">
  <Few of={lines} first={withNames ? 200 : 24}>
    {#snippet item({ kind, text, number })}
      <div class="line {kind}">
        {#if number || kind === "added" || kind === "removed"}
          <span class="number" aria-hidden="true">{number}</span>
          <span class="mark">{kind === "added" ? "+" : kind === "removed" ? "−" : ""}</span>
        {/if}
        <span class="typed">{text}</span>
      </div>
    {/snippet}
  </Few>
</div>

<style>
  .line {
    display: flex;
    padding-right: 10px;
    font: 12px / 1.7 var(--mono);
  }

  .number,
  .mark {
    flex: none;
    color: var(--quiet);
    user-select: none;
  }

  .number {
    min-width: 38px;
    text-align: right;
  }

  .mark {
    width: 24px;
    text-align: center;
  }

  .added {
    background: var(--good-wash);
  }

  .removed {
    background: var(--bad-wash);
  }

  .name,
  .gap,
  .note {
    padding: 2px 12px;
  }

  .gap {
    color: var(--quiet);
  }

  .name {
    padding: 7px 12px;
    font: 600 13px var(--sans);
  }

  .diff > :global(button) {
    margin: 4px 6px;
  }
</style>
