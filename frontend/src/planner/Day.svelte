<!-- @component One day's todos, and its note. -->
<script lang="ts">
  import { api } from "../api/client";
  import type { Day, Row } from "../api/schema";
  import Asking from "../notes/Asking.svelte";
  import { changes } from "../notes/changes.svelte";
  import { fileActions } from "../notes/fileActions.svelte";
  import Note from "../notes/Note.svelte";
  import LinksLeft from "../notes/LinksLeft.svelte";
  import { draft } from "../state/kept.svelte";
  import { href } from "../state/route.svelte";
  import { Action } from "../state/work.svelte";
  import { isPlain } from "../tasks/outline";
  import StatusMark from "../tasks/StatusMark.svelte";
  import { tree } from "../tasks/tree.svelte";
  import Few from "../ui/Few.svelte";
  import { submitted } from "../ui/focus";
  import Problem from "../ui/Problem.svelte";
  import { dayName, isClosed, shownStatus } from "../words";
  import { named } from "./days";

  interface Props {
    day: string;
    todos: Row[];
    note?: Day;
    dragged?: Row;
  }

  let { day, todos, note, dragged = $bindable() }: Props = $props();
  const title = $derived(draft("due", day));
  const action = new Action();

  async function add() {
    if (await action.run(() => api.POST("/api/tasks", { body: { title: title.value, due: day } }))) title.value = "";
  }

  const begin = () => action.run(() => changes.after(api.POST("/api/notes/day", { params: { query: { day } } })));
</script>

<section aria-label="Day">
  <h2 class="row bar">{named(day, { weekday: "long", day: "numeric", month: "long" })}</h2>
  <div class="stack todos">
    <Few of={todos} first={8} key={({ id }) => id}>
      {#snippet item(todo)}
        <div class="row">
          {#if isPlain(todo)}
            <button
              class="row"
              role="checkbox"
              aria-checked={isClosed(todo.status)}
              aria-label="Done: {todo.title}"
              onclick={() => tree.toggleDone(todo)}
            >
              <StatusMark status={shownStatus(todo)} />
            </button>
          {:else}
            <StatusMark status={shownStatus(todo)} step={todo.step} />
          {/if}
          <a
            class="cut grow"
            href={href("tasks", todo.id)}
            ondragstart={() => (dragged = todo)}
            ondragend={() => (dragged = undefined)}
          >
            {todo.title}
          </a>
          {#if todo.due !== day}<span class="pill bad">{dayName(todo.due!)}</span>{/if}
        </div>
      {/snippet}
    </Few>
    <form onsubmit={submitted(add)}>
      <input aria-label="Add a todo for this day" placeholder="Add a todo for this day" bind:value={title.value} />
    </form>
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
<LinksLeft />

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

  a {
    color: inherit;
    text-decoration: none;
  }

  .unwritten {
    align-items: center;
    gap: 6px;
    padding: 40px 18px;
  }
</style>
