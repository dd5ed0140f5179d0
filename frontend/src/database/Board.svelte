<!-- @component A column for each value of one property. Moving a card sets it, or for a todo gives a command. -->
<script lang="ts">
  import MoveRight from "@lucide/svelte/icons/arrow-right-left";
  import Few from "../ui/Few.svelte";
  import Picker from "../ui/Picker.svelte";
  import { toasts } from "../state/toasts.svelte";
  import Card from "./Card.svelte";
  import { grouped, isSame } from "./query";
  import { groupName, isFixed, itemsOf, labelOf, NESTED, TODO_STATUSES, type Row, type Value } from "./rows";

  interface Props {
    rows: Row[];
    key: string;
    columns: string[];
    save: (row: Row, key: string, value: Value) => Promise<boolean>;
  }

  let { rows, key, columns, save }: Props = $props();
  type Held = { row: Row; from: string };
  let dragged = $state.raw<Held>();
  let moving = $state.raw<Held>();
  let over = $state<string>();
  // A column that a card has left stays, so that the card can go back and the others do not shift.
  let left = $state.raw<{ key: string; value: string }[]>([]);
  const groups = $derived(
    grouped(
      rows,
      key,
      key === "status" && rows.some(({ todo }) => todo) ? TODO_STATUSES : [],
      left.filter((column) => column.key === key).map(({ value }) => value),
    ),
  );

  function move({ row, from }: Held, to: string) {
    if (isSame(from, to)) return;
    if (isFixed(row, key))
      return toasts.show(`${labelOf(key)} cannot be changed here. ${key[0] === ":" ? "" : NESTED}`, { isBad: true });
    const items = itemsOf(row, key)
      .filter((item) => !isSame(item, to))
      .map((item) => (isSame(item, from) ? to : item));
    const kept = (from ? items : [to]).filter(Boolean);
    left = [...left, { key, value: from }];
    save(row, key, Array.isArray(row.cells.get(key)) ? kept : kept.join(", "));
  }

  const choice = (label: string, to: string, held: Held) => ({ label, take: () => move(held, to) });
</script>

<div class="board">
  <Few of={groups} first={30} key={({ value }) => value}>
    {#snippet item(group)}
      <section
        class={["stack", { over: dragged && over === group.value }]}
        aria-label={groupName(group, key)}
        ondragover={(event) => dragged && (event.preventDefault(), (over = group.value))}
        ondrop={(event) => dragged && (event.preventDefault(), move(dragged, group.value))}
      >
        <h2 class="row">
          <span class="cut">{groupName(group, key)}</span><span class="quiet small">{group.rows.length}</span>
        </h2>
        <Few of={group.rows} first={20} key={({ path }) => path}>
          {#snippet item(row)}
            <article
              class="card"
              draggable="true"
              ondragstart={() => (dragged = { row, from: group.value })}
              ondragend={() => (dragged = over = undefined)}
            >
              <Card {row} keys={columns.filter((other) => other !== key)}>
                <button
                  class="button icon"
                  aria-label="Move {row.title}"
                  onclick={() => (moving = { row, from: group.value })}
                >
                  <MoveRight />
                </button>
              </Card>
            </article>
          {/snippet}
        </Few>
      </section>
    {/snippet}
  </Few>
</div>

{#if moving}
  <Picker
    title="Move {moving.row.title} to…"
    choices={groups.map((group) => choice(groupName(group, key), group.value, moving!))}
    more={(typed) => [choice(`A new column, “${typed.trim()}”`, typed.trim(), moving!)]}
    onclose={() => (moving = undefined)}
  />
{/if}

<style>
  .board {
    display: flex;
    gap: 10px;
    width: max-content;
    min-height: 100%;
    padding: 14px 22px;
  }

  section {
    gap: 6px;
    width: 256px;
    padding: 8px;
    border-radius: 12px;
    background: var(--side);
  }

  .over {
    background: var(--accent-wash);
  }

  h2 {
    padding: 2px 6px 4px;
    font-size: 13px;
  }

  article {
    cursor: grab;
  }

  @media (hover: hover) {
    article:not(:hover, :focus-within) button {
      opacity: 0;
    }
  }
</style>
