<!-- @component A file, and the lines of it that were found. -->
<script lang="ts">
  import type { Hit } from "../api/schema";
  import { folderOf } from "../words";
  import { noteHref, titleOf } from "./paths";

  let { hit, marked }: { hit: Hit; marked: string } = $props();
  const pattern = $derived(new RegExp(`(${marked.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")})`, "i"));
</script>

<div>
  <a class="row" href={noteHref(hit.path, hit.lines[0]?.number)}>
    <b class="cut">{titleOf(hit.path)}</b>
    <span class="cut grow quiet small">{folderOf(hit.path)}</span>
    {#if hit.count > 1}<span class="pill">{hit.count}</span>{/if}
  </a>
  {#each hit.lines as { number, text } (number)}
    <a class="quiet small" href={noteHref(hit.path, number)} tabindex="-1">
      {#each text.split(pattern) as piece, index (index)}{#if index % 2}<mark>{piece}</mark>{:else}{piece}{/if}{/each}
    </a>
  {/each}
</div>

<style>
  a {
    margin: 0 -8px;
    padding: 3px 8px;
    border-radius: 5px;
    text-decoration: none;

    &:hover {
      background: var(--hover);
    }
  }

  a.row {
    color: inherit;
  }

  a.small {
    display: block;
  }

  mark {
    border-radius: 3px;
    background: var(--waits-wash);
    color: var(--text);
  }
</style>
