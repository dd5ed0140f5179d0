<script lang="ts">
  import LayoutDashboard from "@lucide/svelte/icons/layout-dashboard";
  import Sparkles from "@lucide/svelte/icons/sparkles";
  import { api } from "../api/client";
  import { board } from "../state/board.svelte";
  import { draft } from "../state/kept.svelte";
  import { loading } from "../state/loading.svelte";
  import Empty from "../ui/Empty.svelte";
  import Problem from "../ui/Problem.svelte";
  import Screen from "../ui/Screen.svelte";
  import { withParents } from "../words";
  import Design from "./Design.svelte";
  import Tile from "./Tile.svelte";

  const filter = draft("folder of pages");
  const folder = $derived(filter.value);
  let isDesigning = $state(false);
  const pages = loading(
    () => api.GET("/api/pages"),
    () => JSON.stringify(board.pages),
  );
  const all = $derived(pages.value ?? []);
  const folders = $derived([...new Set([folder, ...all.map((page) => page.folder ?? "")].sort().flatMap(withParents))]);
  const shown = $derived(all.filter((page) => !folder || `${page.folder}/`.startsWith(`${folder}/`)));
</script>

<svelte:window onfocus={() => pages.load()} />

<Screen title="Pages" wide>
  {#snippet tools()}
    {#if all.length}
      <div>
        <select aria-label="Folder" bind:value={filter.value}>
          <option value="">Every folder</option>
          {#each folders as name (name)}<option value={name}>{name}</option>{/each}
        </select>
      </div>
      <button class="button primary" onclick={() => (isDesigning = true)}><Sparkles />New page</button>
    {/if}
  {/snippet}
  <Problem of={pages.refusal} />
  <ul>
    {#each shown as page (page.slug)}<li><Tile {page} /></li>{/each}
  </ul>
  {#if pages.value && !all.length}
    <Empty icon={LayoutDashboard} title="Small apps, made from your files">
      A dashboard, a tracker or a report. The agent builds it once, and a script keeps it up to date at no cost.
      {#snippet action()}
        <button class="button primary" onclick={() => (isDesigning = true)}>
          <Sparkles />Design this with an agent
        </button>
      {/snippet}
    </Empty>
  {:else if pages.value && !shown.length}
    <Empty icon={LayoutDashboard} title="No pages in {folder}">
      They are all in other folders.
      {#snippet action()}<button class="button" onclick={() => (filter.value = "")}>Show every folder</button>{/snippet}
    </Empty>
  {/if}
</Screen>

{#if isDesigning}<Design {folder} onclose={() => (isDesigning = false)} />{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(280px, 100%), 1fr));
    gap: 18px;
  }

  li {
    display: flex;
  }
</style>
