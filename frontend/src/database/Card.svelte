<script lang="ts">
  import type { Snippet } from "svelte";
  import StatusMark from "../tasks/StatusMark.svelte";
  import { shownStatus } from "../words";
  import { itemsOf, labelOf, type Row } from "./rows";
  import Values from "./Values.svelte";

  let { row, keys, children }: { row: Row; keys: string[]; children?: Snippet } = $props();
</script>

<div class="stack">
  <div class="row">
    {#if row.todo}<StatusMark status={shownStatus(row.todo)} step={row.todo.step} />{/if}
    <a class="grow" href={row.href} draggable="false">{row.title}</a>
    {@render children?.()}
  </div>
  {#each keys.filter((key) => itemsOf(row, key).length).slice(0, 3) as key (key)}
    <p class="row small"><span class="quiet">{labelOf(key)}</span><Values {row} {key} /></p>
  {/each}
</div>

<style>
  .stack {
    gap: 4px;
    padding: 9px 8px 10px 12px;
  }

  a {
    color: inherit;
    font-size: 13.5px;
    font-weight: 550;
    text-decoration: none;

    &:hover {
      color: var(--accent);
    }
  }

  p {
    gap: 5px;
    overflow: hidden;
  }

  p > span {
    flex: none;
  }
</style>
