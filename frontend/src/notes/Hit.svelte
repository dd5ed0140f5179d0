<!-- @component A file, and the lines of it that were found. -->
<script lang="ts">
  import type { Hit } from "../api/schema";
  import { folderOf } from "../words";
  import { noteHref, titleOf } from "./paths";

  let { hit, phrase }: { hit: Hit; phrase?: string } = $props();

  /** Every second piece is one that was found. */
  function piecesOf({ text, found }: Hit["lines"][number]): string[] {
    const longestFirst = found.filter(Boolean).sort((a, b) => b.length - a.length);
    const escaped = longestFirst.map((one) => one.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
    return escaped.length ? text.split(new RegExp(`(${escaped.join("|")})`)) : [text];
  }
</script>

<div>
  <a class="row" href={noteHref(hit.path, hit.lines[0]?.number, phrase)}>
    <b class="cut">{titleOf(hit.path)}</b>
    <span class="cut grow quiet small">{folderOf(hit.path)}</span>
    {#if hit.count > 1}<span class="pill">{hit.count}</span>{/if}
  </a>
  {#each hit.lines as line (line.number)}
    <a class="quiet small" href={noteHref(hit.path, line.number, phrase)} tabindex="-1">
      {#each piecesOf(line) as piece, index (index)}{#if index % 2}<mark>{piece}</mark>{:else}{piece}{/if}{/each}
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
