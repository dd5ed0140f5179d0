<script lang="ts">
  import BookmarkIcon from "@lucide/svelte/icons/bookmark";
  import Search from "@lucide/svelte/icons/search";
  import Table from "@lucide/svelte/icons/table";
  import { api, got } from "../api/client";
  import type { Bookmark } from "../api/schema";
  import { Kept } from "../state/kept.svelte";
  import { href } from "../state/route.svelte";
  import { attempt } from "../state/work.svelte";
  import { at, noteHref, titleOf } from "./paths";

  let { marks }: { marks: Bookmark[] } = $props();
  const isOpen = new Kept("shows bookmarks", true);

  const addressOf = ({ kind, target }: Bookmark) =>
    kind === "search" ? href("search", target) : kind === "folder" ? href("database", `${target}/`) : noteHref(target);

  async function goToAnchor({ target, anchor }: Bookmark) {
    const { line } = await got(api.GET("/api/notes/destination", at(target, { link: `#${anchor}` })));
    location.replace(noteHref(target, line));
  }
</script>

<details bind:open={isOpen.value}>
  <summary class="label">Bookmarks</summary>
  {#each Map.groupBy(marks, ({ group }) => group) as [group, inside] (group)}
    {#if group}<p class="quiet small">{group}</p>{/if}
    {#each inside as mark, index (index)}
      {const Icon = $derived(mark.kind === "search" ? Search : mark.kind === "folder" ? Table : BookmarkIcon)}
      <a class="row" href={addressOf(mark)} onclick={() => mark.anchor && attempt(() => goToAnchor(mark))}>
        <Icon /><span class="cut">{mark.title || mark.anchor || titleOf(mark.target)}</span>
      </a>
    {/each}
  {/each}
</details>

<style>
  details {
    margin-bottom: 6px;
    padding-bottom: 6px;
    border-bottom: 1px solid var(--line);
  }

  summary,
  p,
  a {
    padding: 4px 6px;
  }

  a {
    gap: 6px;
    border-radius: var(--radius);
    color: inherit;
    font-size: 13.5px;
    text-decoration: none;

    &:hover {
      background: var(--hover);
    }

    :global(svg) {
      width: 13px;
      color: var(--quiet);
    }
  }
</style>
