<!-- @component One value, which a click or Enter edits in place. -->
<script lang="ts">
  import { tick, untrack } from "svelte";
  import { shownStatus, statusOf } from "../words";
  import { listFrom, typedFrom } from "./lists";
  import { asTyped, isFixed, NESTED, TODO_STATUSES, type Row, type Value } from "./rows";
  import Values from "./Values.svelte";

  interface Props {
    row: Row;
    key: string;
    isList: boolean;
    save: (row: Row, key: string, value: Value) => Promise<boolean>;
  }

  let { row, key, isList, save }: Props = $props();
  // The row is kept as it was seen, so that a change on disk meanwhile is not overwritten.
  let edit = $state.raw<{ seen: Row; typed: string; isInBackground?: boolean }>();
  let opener = $state<HTMLElement>();
  const label = $derived(`${key} of ${row.title}`);
  const textOf = (row: Row) => (isList ? typedFrom(asTyped(row, key)) : asTyped(row, key).join("\n"));

  async function finish(wanted: boolean, keepsFocus = true) {
    const done = edit;
    edit = undefined;
    if (keepsFocus) tick().then(() => opener?.focus());
    if (!done || !wanted || done.typed === textOf(done.seen)) return;
    if (!(await save(done.seen, key, isList ? listFrom(done.typed) : done.typed.trim())) && !row.todo)
      edit = { ...done, seen: row, isInBackground: !keepsFocus };
  }

  const editing = {
    onblur: () => edit && finish(true, false),
    oninput: ({ currentTarget }: { currentTarget: { value: string } }) =>
      (edit = { ...edit!, typed: currentTarget.value }),
    onkeydown(event: KeyboardEvent) {
      if (event.isComposing || !(event.key === "Escape" || (event.key === "Enter" && !event.shiftKey))) return;
      event.preventDefault();
      finish(event.key === "Enter");
    },
  };
  const focused = (field: HTMLElement) => untrack(() => void (edit?.isInBackground || field.focus()));
</script>

{#if isFixed(row, key)}
  <div class="row value quiet" title={key[0] === ":" ? undefined : NESTED}><Values {row} {key} /></div>
{:else if !edit}
  <button class="row value" bind:this={opener} onclick={() => (edit = { seen: row, typed: textOf(row) })}>
    <span class="unseen">{label}:</span><Values {row} {key} />
  </button>
{:else if row.todo && key === "status"}
  <select aria-label={label} value={edit.typed} {...editing} {@attach focused}>
    {#each new Set([shownStatus(row.todo), ...TODO_STATUSES, "suspended", "cancelled"]) as value (value)}<option
        {value}
      >
        {statusOf(value).label}
      </option>{/each}
  </select>
{:else if row.todo && key === "due"}
  <input type="date" aria-label={label} value={edit.typed} {...editing} {@attach focused} />
{:else}
  <textarea rows="1" aria-label={label} value={edit.typed} {...editing} {@attach focused}></textarea>
  {#if isList}<p class="quiet">Separate with commas.</p>{/if}
{/if}

<style>
  .value {
    position: relative;
    gap: 4px;
    width: 100%;
    height: 33px;
    padding: 0 10px;
    overflow: hidden;
    outline-offset: -2px;
  }

  button:hover {
    background: var(--hover);
  }

  p {
    padding: 2px 10px;
    font-size: 11.5px;
  }
</style>
