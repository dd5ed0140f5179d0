<!-- @component What the database shows, and how. -->
<script lang="ts">
  import ArrowDown from "@lucide/svelte/icons/arrow-down-wide-narrow";
  import ArrowUp from "@lucide/svelte/icons/arrow-up-narrow-wide";
  import Columns from "@lucide/svelte/icons/columns-3";
  import ListFilter from "@lucide/svelte/icons/list-filter";
  import X from "@lucide/svelte/icons/x";
  import Dialog from "../ui/Dialog.svelte";
  import { submitted } from "../ui/focus";
  import { counted } from "../words";
  import { needsValue, TESTS, type Filter, type Query } from "./query";
  import { labelOf, OWN } from "./rows";

  interface Props {
    query: Query;
    keys: string[];
    columns: string[];
    count?: number;
    change: (part: Partial<Query>) => void;
  }

  let { query, keys, columns, count, change }: Props = $props();
  let choosesColumns = $state(false);
  let newColumn = $state("");
  const all = $derived([...new Set([...Object.keys(OWN), ...[...keys, ...columns].sort()])]);

  const refilter = (index: number, part: Partial<Filter>) =>
    change({ filters: query.filters.with(index, { ...query.filters[index], ...part }) });
  const show = (key: string, isShown: boolean) =>
    change({ columns: [...columns.filter((other) => other !== key), ...(isShown ? [key] : [])] });
</script>

{#snippet options()}
  {#each all as key (key)}<option value={key}>{labelOf(key)}</option>{/each}
{/snippet}

<header class="row bar">
  <h1 tabindex="-1">Database</h1>
  <span class="grow cut quiet small" role="status">{count === undefined ? "" : counted(count, "row")}</span>
  <div class="row views" role="group" aria-label="View">
    {#each ["table", "board", "gallery"] as const as view (view)}
      <button class="button plain" aria-pressed={query.view === view} onclick={() => change({ view })}>
        {view[0].toUpperCase() + view.slice(1)}
      </button>
    {/each}
  </div>
</header>
<div class="stack tools small">
  <div class="row wrap">
    <input
      type="search"
      aria-label="Filter by text"
      placeholder="Text, #tag, Folder/"
      bind:value={() => query.text, (text) => change({ text })}
    />
    <select aria-label="Rows" bind:value={() => query.kind, (kind) => change({ kind })}>
      <option value="all">Notes and todos</option>
      <option value="notes">Notes</option>
      <option value="todos">Todos</option>
    </select>
    <button
      class="button plain"
      onclick={() => change({ filters: [...query.filters, { key: keys[0] ?? ":name", test: "contains", value: "" }] })}
    >
      <ListFilter />Add a filter
    </button>
    <button class="button plain" onclick={() => (choosesColumns = true)}><Columns />Properties</button>
    <span class="grow"></span>
    <label class="row">
      <span class="quiet">Group by</span>
      <select bind:value={() => query.group, (group) => change({ group })}>
        <option value="">{query.view === "board" ? "status" : "Nothing"}</option>
        {@render options()}
      </select>
    </label>
    <div class="row">
      <label class="row">
        <span class="quiet">Sort by</span>
        <select bind:value={() => query.sort.key, (key) => change({ sort: { ...query.sort, key } })}>
          {@render options()}
        </select>
      </label>
      <button
        class="button icon"
        aria-label="Descending"
        aria-pressed={query.sort.isDescending}
        onclick={() => change({ sort: { ...query.sort, isDescending: !query.sort.isDescending } })}
      >
        {#if query.sort.isDescending}<ArrowDown />{:else}<ArrowUp />{/if}
      </button>
    </div>
  </div>
  {#each query.filters as filter, index (index)}
    <div class="row wrap" role="group" aria-label="Filter {index + 1}">
      <select aria-label="Property" bind:value={() => filter.key, (key) => refilter(index, { key })}>
        {@render options()}
      </select>
      <select aria-label="Test" bind:value={() => filter.test, (test) => refilter(index, { test })}>
        {#each Object.keys(TESTS) as test (test)}<option>{test}</option>{/each}
      </select>
      {#if needsValue(filter)}<input
          aria-label="Value"
          bind:value={() => filter.value, (value) => refilter(index, { value })}
        />{/if}
      <button
        class="button icon"
        aria-label="Remove the filter"
        onclick={() => change({ filters: query.filters.toSpliced(index, 1) })}
      >
        <X />
      </button>
    </div>
  {/each}
</div>

{#if choosesColumns}
  <Dialog title="Properties to show" onclose={() => (choosesColumns = false)}>
    <div class="choices">
      {#each all.slice(1) as key (key)}
        <label class="row">
          <input type="checkbox" bind:checked={() => columns.includes(key), (isShown) => show(key, isShown)} /><span
            class="cut"
          >
            {labelOf(key)}
          </span>
        </label>
      {/each}
    </div>
    <form class="row" onsubmit={submitted(() => (show(newColumn.trim().toLowerCase(), true), (newColumn = "")))}>
      <input
        required
        pattern=".*\S.*"
        aria-label="A new property"
        placeholder="A new property"
        bind:value={newColumn}
      />
      <button class="button">Add</button>
    </form>
    <p><button class="button" onclick={() => change({ columns: null })}>Show the most used</button></p>
  </Dialog>
{/if}

<style>
  header {
    gap: 10px;
  }

  h1 {
    flex: none;
  }

  .views {
    flex: none;
    gap: 2px;

    [aria-pressed="true"] {
      background: var(--accent-wash);
      color: var(--accent);
    }
  }

  .tools {
    gap: 6px;
    padding: 8px 14px 8px 22px;
    border-bottom: 1px solid var(--line);

    input,
    select {
      width: auto;
      max-width: 12.5em;
      min-height: 28px;
      padding-block: 2px;
    }

    label {
      gap: 6px;
      white-space: nowrap;
    }
  }

  .choices {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(150px, 1fr));
    gap: 6px;
  }
</style>
