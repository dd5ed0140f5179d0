<script lang="ts">
  import TriangleAlert from "@lucide/svelte/icons/triangle-alert";
  import StatusMark from "../tasks/StatusMark.svelte";
  import { shownStatus } from "../words";
  import Cell from "./Cell.svelte";
  import type { Group, Query } from "./query";
  import { groupName, labelOf, type Row, type Value } from "./rows";

  interface Props {
    groups: Group[];
    query: Query;
    columns: string[];
    change: (part: Partial<Query>) => void;
    isList: (row: Row, key: string) => boolean;
    save: (row: Row, key: string, value: Value) => Promise<boolean>;
  }

  let { groups, query, columns, change, isList, save }: Props = $props();
  let drawn = $state(60);
  const lines = $derived(
    groups.flatMap((group) => [
      ...(query.group ? [{ group, row: undefined }] : []),
      ...group.rows.map((row) => ({ group, row })),
    ]),
  );

  const sortBy = (key: string) =>
    change({ sort: { key, isDescending: query.sort.key === key && !query.sort.isDescending } });

  function drawMoreWhenNear(end: HTMLElement) {
    const observer = new IntersectionObserver(([{ isIntersecting }]) => isIntersecting && (drawn += 100));
    observer.observe(end);
    return () => observer.disconnect();
  }
</script>

<table style:--columns={columns.length}>
  <thead>
    <tr>
      {#each [":name", ...columns] as key (key)}
        {const order = $derived(
          query.sort.key !== key ? undefined : query.sort.isDescending ? "descending" : "ascending",
        )}
        <th aria-sort={order}><button class="cut label" onclick={() => sortBy(key)}>{labelOf(key)}</button></th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each lines.slice(0, drawn) as { group, row } (`${group.value}\n${row?.path}`)}
      <tr>
        {#if row}
          <th scope="row">
            <a class="row" href={row.href}>
              {#if row.todo}<StatusMark status={shownStatus(row.todo)} step={row.todo.step} />{/if}
              <span class="cut">{row.title}</span>
              {#if row.problem}<span class="row flaw" role="img" aria-label={row.problem} title={row.problem}>
                  <TriangleAlert />
                </span>{/if}
            </a>
          </th>
          {#each columns as key (key)}<td><Cell {row} {key} isList={isList(row, key)} {save} /></td>{/each}
        {:else}
          <th class="group" scope="rowgroup" colspan={columns.length + 1}>
            {groupName(group, query.group)} <span class="quiet small">{group.rows.length}</span>
          </th>
        {/if}
      </tr>
    {/each}
  </tbody>
</table>
{#if lines.length > drawn}{#key drawn}<div class="end" {@attach drawMoreWhenNear}></div>{/key}{/if}

<style>
  table {
    width: max(100%, 260px + var(--columns) * 150px);
    border-spacing: 0;
    table-layout: fixed;
    font-size: 13px;
  }

  th,
  td {
    padding: 0;
    border-right: 1px solid var(--line);
    border-bottom: 1px solid var(--line);
    font-weight: 500;
    text-align: start;
    vertical-align: top;
  }

  td {
    font-weight: 400;
  }

  thead th {
    position: sticky;
    z-index: 1;
    top: 0;
    background: var(--page);

    button {
      display: block;
      width: 100%;
      padding: 7px 10px;
      outline-offset: -2px;
    }

    &:first-child {
      width: 260px;
      padding-left: 12px;
    }

    &[aria-sort="ascending"] button::after {
      content: " ↑";
    }

    &[aria-sort="descending"] button::after {
      content: " ↓";
    }
  }

  a {
    height: 33px;
    padding: 0 10px 0 22px;
    outline-offset: -2px;
    color: inherit;
    text-decoration: none;

    &:hover {
      color: var(--accent);
    }
  }

  .flaw {
    flex: none;
    color: var(--waits-mark);
  }

  .group {
    padding: 6px 22px;
    background: var(--sunken);
    font-weight: 600;
  }

  .end {
    position: sticky;
    left: 0;
    height: 800px;
    margin-top: -800px;
    pointer-events: none;
  }
</style>
