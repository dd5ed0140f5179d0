<!-- @component One day's todos and checkboxes, and its note. -->
<script lang="ts">
  import type { Agenda, Dated } from "../agenda/agenda.svelte";
  import DatedLine from "../agenda/DatedLine.svelte";
  import NewDatedTodo from "../agenda/NewDatedTodo.svelte";
  import { api } from "../api/client";
  import type { Day, Row } from "../api/schema";
  import Asking from "../notes/Asking.svelte";
  import { changes } from "../notes/changes.svelte";
  import { fileActions } from "../notes/fileActions.svelte";
  import Note from "../notes/Note.svelte";
  import { Action } from "../state/work.svelte";
  import Lines from "../tasks/Lines.svelte";
  import Problem from "../ui/Problem.svelte";
  import { named } from "./days";

  interface Props {
    day: string;
    agenda: Agenda;
    todos: Dated[];
    note?: Day;
    dragged?: Row;
  }

  let { day, agenda, todos, note, dragged = $bindable() }: Props = $props();
  let shown = $state(8);
  const action = new Action();

  const begin = () => action.run(() => changes.after(api.POST("/api/notes/day", { params: { query: { day } } })));
</script>

<section aria-label="Day">
  <h2 class="row bar">{named(day, { weekday: "long", day: "numeric", month: "long" })}</h2>
  <div class="stack todos">
    <NewDatedTodo {day} label="Add a todo for this day" />
    <Lines label="Due">
      {#each todos.slice(0, shown) as one (one.id)}
        <li ondragstart={() => (dragged = one.row)} ondragend={() => (dragged = undefined)}>
          <DatedLine {agenda} of={one} {day} />
        </li>
      {/each}
    </Lines>
    {#if shown < todos.length}
      <button class="button plain" onclick={() => (shown *= 4)}>Show more ({todos.length - shown} left)</button>
    {/if}
    <Problem of={action.refusal} />
  </div>
  {#if note?.exists}
    {#key note.path}<Note path={note.path} heading="h2" />{/key}
  {:else if note}
    <div class="stack unwritten">
      <button class="button" onclick={begin}>Start the daily note</button>
      <p class="quiet small">{note.path}</p>
    </div>
  {/if}
</section>
{#if fileActions.asking}{#key fileActions.asking}<Asking asking={fileActions.asking} />{/key}{/if}

<style>
  section {
    display: flex;
    flex-direction: column;
  }

  h2 {
    padding: 0 18px;
  }

  .todos {
    flex: none;
    gap: 8px;
    max-height: 45%;
    padding: 14px 18px;
    overflow-y: auto;
    border-bottom: 1px solid var(--line);
  }

  .unwritten {
    align-items: center;
    gap: 6px;
    padding: 40px 18px;
  }
</style>
