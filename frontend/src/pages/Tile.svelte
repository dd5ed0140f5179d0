<script lang="ts">
  import LayoutDashboard from "@lucide/svelte/icons/layout-dashboard";
  import { api } from "../api/client";
  import type { PageView } from "../api/schema";
  import { board } from "../state/board.svelte";
  import { loading } from "../state/loading.svelte";
  import { href } from "../state/route.svelte";
  import Ticked from "../ui/Ticked.svelte";
  import { moment } from "../words";
  import { troubleOf } from "./trouble";

  let { page }: { page: PageView } = $props();
  let src = $state<string>();
  const trouble = $derived(troubleOf(page));
  const thumbnail = loading<Blob>(
    async () =>
      page.has_thumbnail
        ? api.GET("/api/pages/{slug}/thumbnail", { params: { path: { slug: page.slug } }, parseAs: "blob" })
        : {},
    () => `${page.has_thumbnail} ${board.pages[page.slug]}`,
  );

  $effect(() => {
    const made = (src = thumbnail.value && URL.createObjectURL(thumbnail.value));
    return () => made && URL.revokeObjectURL(made);
  });
</script>

<a class="card grow" href={href("pages", page.slug)}>
  <div class="thumbnail">
    {#if src}<img {src} alt="" />{:else}<LayoutDashboard />{/if}
  </div>
  <div class="stack padded">
    <div class="row">
      <h2 class="grow cut">{page.name}</h2>
      {#if page.share?.url}
        <span class="pill busy">Shared</span>
      {:else if page.share}
        <span class="pill waits">Not confirmed</span>
      {/if}
      {#if page.folder}<span class="pill cut">{page.folder}</span>{/if}
    </div>
    <p class="quiet small">{page.description}</p>
    {#if trouble}
      <p class="notice {trouble.tone}"><Ticked text={trouble.words} /></p>
    {:else if page.refresh?.is_running}
      <p class="quiet small">Refreshing…</p>
    {:else if page.refresh && page.last_refresh}
      <p class="quiet small">Refreshed {moment(page.last_refresh.at)}</p>
    {/if}
  </div>
</a>

<style>
  a {
    overflow: hidden;
    color: inherit;
    text-decoration: none;

    &:hover {
      border-color: var(--edge);
    }
  }

  .thumbnail {
    display: grid;
    place-items: center;
    aspect-ratio: 8 / 5;
    overflow: hidden;
    border-bottom: 1px solid var(--line);
    background: var(--sunken);
    color: var(--quiet);

    :global(svg) {
      width: 32px;
      height: 32px;
      stroke-width: 1.2;
    }
  }

  img {
    width: 100%;
  }

  .stack {
    gap: 4px;
  }

  .pill {
    max-width: 45%;
  }

  .notice {
    margin-top: 4px;
  }
</style>
