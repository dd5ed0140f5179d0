<!-- @component Moves, summed up by where they go. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Few from "../ui/Few.svelte";
  import { counted, nameOf } from "../words";
  import { byDestination, type Move } from "./diff";

  let { moves, before }: { moves: Move[]; before?: Snippet<[string[], string]> } = $props();
</script>

<div class="divided">
  <Few of={byDestination(moves)} first={30} key={([folder]) => folder}>
    {#snippet item([folder, group])}
      {const place = $derived(folder ? `${folder}/` : "this folder")}
      <div class="row group">
        {@render before?.(
          group.map(({ path }) => path),
          `the moves to ${place}`,
        )}
        <details class="grow" open={moves.length <= 3}>
          <summary>{counted(group.length, "move")} to <b>{place}</b></summary>
          <Few of={group} first={50}>
            {#snippet item({ origin, path })}
              <div class="row small">
                {@render before?.([path], path)}
                <span><span class="quiet">{origin} →</span> {nameOf(path)}</span>
              </div>
            {/snippet}
          </Few>
        </details>
      </div>
    {/snippet}
  </Few>
</div>

<style>
  .group {
    align-items: baseline;
    padding: 5px 12px;
  }

  .small {
    min-height: 24px;
    padding-left: 14px;
  }
</style>
