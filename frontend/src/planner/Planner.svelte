<!-- @component The month with its daily notes and what is due, and beside it one day. -->
<script lang="ts">
  import ChevronLeft from "@lucide/svelte/icons/chevron-left";
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import FileText from "@lucide/svelte/icons/file-text";
  import { tick } from "svelte";
  import { Agenda } from "../agenda/agenda.svelte";
  import { api } from "../api/client";
  import type { Row } from "../api/schema";
  import { reschedule } from "../dates/changing";
  import { isRoutine } from "../dates/picking.svelte";
  import { changes } from "../notes/changes.svelte";
  import { noteHref } from "../notes/paths";
  import { loading } from "../state/loading.svelte";
  import { href, router } from "../state/route.svelte";
  import { toasts } from "../state/toasts.svelte";
  import { attempt } from "../state/work.svelte";
  import Problem from "../ui/Problem.svelte";
  import { counted, statusOf } from "../words";
  import Day from "./Day.svelte";
  import { after, firstOfMonth, isDay, named, stepOf, today, weeksAround } from "./days";

  const IN_A_DAY = 3;

  const chosen = $derived(isDay(router.now.item) ? router.now.item : today());
  const days = $derived(weeksAround(chosen));
  let dragged = $state.raw<Row>();

  const agenda = new Agenda();
  const calendar = loading(
    () => api.GET("/api/notes/calendar", { params: { query: { first: days[0], days: days.length } } }),
    () => [days[0], changes.count],
  );
  const notes = $derived(new Map(calendar.value?.days.map((one) => [one.day, one])));
  const dated = $derived(agenda.all.toSorted((a, b) => Number(a.isClosed) - Number(b.isClosed)));
  const due = $derived(Map.groupBy(dated, (todo) => todo.due));
  const overdue = $derived(chosen === today() ? dated.filter((todo) => todo.due < chosen && !todo.isClosed) : []);

  async function onkeydown(event: KeyboardEvent) {
    const step = stepOf(event);
    if (!step) return;
    event.preventDefault();
    router.go("planner", after(chosen, step));
    await tick();
    document.querySelector<HTMLElement>(".month [aria-pressed=true]")?.focus();
  }

  function drop(event: DragEvent, due: string) {
    const row = dragged;
    event.preventDefault();
    if (row && isRoutine(row)) toasts.show("A routine runs when it repeats. Change its repeat to move it.");
    else if (row) attempt(() => reschedule(row, { due }));
  }
</script>

<div class="planner">
  <div class="calendar">
    <header class="row bar">
      <h1 class="grow cut" tabindex="-1">{named(chosen, { month: "long", year: "numeric" })}</h1>
      <a class="button plain" href={href("planner")}>Today</a>
      <a class="button icon" aria-label="The month before" href={href("planner", firstOfMonth(chosen, -1))}>
        <ChevronLeft />
      </a>
      <a class="button icon" aria-label="The month after" href={href("planner", firstOfMonth(chosen, 1))}>
        <ChevronRight />
      </a>
    </header>
    <Problem of={calendar.refusal ?? agenda.checkboxes.refusal ?? calendar.value?.problems[0]} />
    <div class="month">
      {#each days.slice(0, 7) as day (day)}<span class="label">{named(day, { weekday: "short" })}</span>{/each}
      {#each days as day (day)}
        {const todos = $derived(due.get(day) ?? [])}
        <div
          class={["day", { other: day.slice(0, 7) !== chosen.slice(0, 7) }]}
          role="group"
          aria-label={named(day, { day: "numeric", month: "long" })}
          ondragover={(event) => dragged && event.preventDefault()}
          ondrop={(event) => drop(event, day)}
        >
          <button
            class="row"
            aria-pressed={day === chosen}
            aria-current={day === today() ? "date" : undefined}
            tabindex={day === chosen ? 0 : -1}
            onclick={() => router.go("planner", day)}
            {onkeydown}
          >
            <span class="number">{Number(day.slice(8))}</span>
            {#if notes.get(day)?.exists}<FileText /><span class="unseen">has a note</span>{/if}
            {#if todos.length}<span class="dot" role="img" aria-label={counted(todos.length, "todo")}></span>{/if}
          </button>
          {#each todos.slice(0, IN_A_DAY) as todo (todo.id)}
            {const tone = $derived(
              todo.isClosed ? "closed" : day < today() ? "bad" : statusOf(todo.row?.status ?? "todo").tone || "busy",
            )}
            <a
              class="pill cut {tone}"
              href={todo.box ? noteHref(todo.box.path, todo.box.line) : href("tasks", todo.id)}
              draggable={!todo.box}
              title={todo.title}
              tabindex="-1"
              ondragstart={() => (dragged = todo.row)}
              ondragend={() => (dragged = undefined)}
            >
              {todo.title}
            </a>
          {/each}
          {#if todos.length > IN_A_DAY}<span class="quiet more">{todos.length - IN_A_DAY} more</span>{/if}
        </div>
      {/each}
    </div>
  </div>
  {#key chosen}<Day
      day={chosen}
      {agenda}
      todos={[...(due.get(chosen) ?? []), ...overdue]}
      note={notes.get(chosen)}
      bind:dragged
    />{/key}
</div>

<style>
  .planner {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / 1fr clamp(340px, 36%, 560px);
  }

  .calendar {
    display: flex;
    flex-direction: column;
    border-right: 1px solid var(--line);
  }

  header {
    gap: 2px;
    padding: 0 10px 0 22px;
  }

  .month {
    display: grid;
    flex: 1;
    grid-auto-rows: minmax(0, 1fr);
    grid-template: auto / repeat(7, 1fr);
    min-height: 0;
  }

  .label {
    padding: 6px 10px;
    white-space: nowrap;
  }

  .day {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 2px;
    padding: 32px 4px 4px;
    overflow: hidden;
    border-top: 1px solid var(--line);

    &:not(:nth-child(7n)) {
      border-right: 1px solid var(--line);
    }
  }

  .other {
    background: var(--side);
    color: var(--quiet);
  }

  .day button {
    position: absolute;
    inset: 0;
    align-items: start;
    gap: 2px;
    padding: 5px;
    outline-offset: -2px;

    &[aria-pressed="true"] {
      box-shadow: inset 0 0 0 1.5px var(--accent);
    }

    :global(svg) {
      width: 13px;
      height: 22px;
      color: var(--accent);
    }
  }

  .number {
    flex: none;
    width: 22px;
    border-radius: 11px;
    font-size: 12.5px;
    line-height: 22px;
    text-align: center;
  }

  [aria-current] .number {
    background: var(--accent-fill);
    color: #fff;
  }

  .pill {
    position: relative;
    padding-inline: 6px;
    border-radius: 5px;
    text-decoration: none;
  }

  .closed {
    text-decoration: line-through;
  }

  .more {
    padding-left: 6px;
    font-size: 11.5px;
  }

  .dot {
    display: none;
  }

  @media (width < 1080px) {
    .planner {
      grid-template: auto minmax(420px, 1fr) / 1fr;
      overflow-y: auto;
    }

    .calendar {
      border-right: 0;
      border-bottom: 1px solid var(--line);
    }

    .day {
      height: 42px;
    }

    .pill,
    .more {
      display: none;
    }

    .dot {
      position: absolute;
      bottom: 6px;
      left: 13px;
      display: block;
      padding: 3px;
      border-radius: 3px;
      background: var(--accent);
    }
  }
</style>
