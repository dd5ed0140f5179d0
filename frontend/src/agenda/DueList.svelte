<!-- @component What Today and Upcoming share: the open todos and checkboxes of some days, under headings. -->
<script lang="ts">
  import { tick, type Snippet } from "svelte";
  import { after, today } from "../planner/days";
  import { polling } from "../state/polling.svelte";
  import { router } from "../state/route.svelte";
  import Lines from "../tasks/Lines.svelte";
  import WithSheet from "../tasks/WithSheet.svelte";
  import Few from "../ui/Few.svelte";
  import NearTheEnd from "../ui/NearTheEnd.svelte";
  import Problem from "../ui/Problem.svelte";
  import Screen from "../ui/Screen.svelte";
  import Ticked from "../ui/Ticked.svelte";
  import { Agenda } from "./agenda.svelte";
  import DatedLine from "./DatedLine.svelte";
  import NewDatedTodo from "./NewDatedTodo.svelte";

  const DRAWN_AT_A_TIME = 30; // A little more than a screen holds.

  interface Props {
    screen: "today" | "upcoming";
    title: string;
    heading: (due: string) => string;
    empty: Snippet;
  }

  let { screen, title, heading, empty }: Props = $props();
  const agenda = new Agenda();
  const notices = $derived(agenda.checkboxes.value?.notices ?? []);
  let cursor = $state("");
  let drawn = $state(DRAWN_AT_A_TIME);

  let now = $state(today());
  polling(async () => (now = today())); // The app may stay open overnight.

  // What closes before the person's eyes stays until they leave.
  const seenOpen = new Set<string>();
  const listed = $derived.by(() => {
    const isAhead = screen === "upcoming";
    const due = agenda.all.filter((one) => (isAhead ? one.due > now : one.due <= now));
    for (const one of due) if (!one.isClosed) seenOpen.add(one.id);
    const nearestFirst = isAhead ? 1 : -1;
    return due.filter(({ id }) => seenOpen.has(id)).sort((a, b) => nearestFirst * a.due.localeCompare(b.due));
  });
  const shown = $derived(listed.slice(0, drawn));
  const current = $derived(shown.find(({ id }) => id === cursor) ?? shown.at(0));

  const lineOf = (id = "") => document.querySelector<HTMLElement>(`[data-line="${CSS.escape(id)}"]`);

  // A line that moves on to another day hands the focus to the one that takes its place.
  $effect.pre(() => {
    const lines = [...document.querySelectorAll("main section .line")];
    const place = lines.findIndex((line) => line.contains(document.activeElement));
    const successor = shown[Math.min(place, shown.length - 1)]?.id;
    if (successor) tick().then(() => lines[place].isConnected || lineOf(successor)?.focus());
  });

  function onkeydown(event: KeyboardEvent) {
    const step = { ArrowDown: 1, j: 1, ArrowUp: -1, k: -1 }[event.key];
    if (!current || event.ctrlKey || event.metaKey || event.altKey) return;
    if (step) lineOf(shown[shown.indexOf(current) + step]?.id)?.focus();
    else if (event.key === "x" && !event.repeat)
      lineOf(current.id)?.parentElement?.querySelector<HTMLElement>("[role=checkbox]")?.click();
    else return;
    event.preventDefault();
  }

  async function close() {
    const id = router.now.item;
    router.go(screen);
    await tick();
    lineOf(id)?.focus();
  }
</script>

<WithSheet onclose={close}>
  <Screen {title}>
    {#if screen === "today"}
      <NewDatedTodo day={now} label="Add a todo for today" />
    {:else}
      <NewDatedTodo day={after(now, 1)} label="Add a todo for tomorrow or later" />
    {/if}
    <Problem of={agenda.checkboxes.refusal} />
    {#key now}
      {#each Map.groupBy(shown, ({ due }) => heading(due)) as [name, group] (name)}
        <section>
          <h2>{name}</h2>
          <Lines label={name} {onkeydown}>
            {#each group as one (one.id)}
              {const day = $derived(screen === "today" ? now : one.due)}
              <li onfocusin={() => (cursor = one.id)}>
                <DatedLine {agenda} of={one} {day} {screen} tabindex={one === current ? 0 : -1} />
              </li>
            {/each}
          </Lines>
        </section>
      {/each}
    {/key}
    {#if shown.length < listed.length}
      {#key drawn}<NearTheEnd onnear={() => (drawn += DRAWN_AT_A_TIME)} />{/key}
    {:else if !listed.length && agenda.checkboxes.value}
      {@render empty()}
    {/if}
    {#if notices.length}
      <details class="small quiet">
        <summary>Checkboxes that are left out</summary>
        <Few of={notices} first={5}>{#snippet item(text)}<p><Ticked {text} /></p>{/snippet}</Few>
      </details>
    {/if}
  </Screen>
</WithSheet>

<style>
  h2 {
    margin-bottom: 4px;
    padding: 4px 9px;
    border-bottom: 1px solid var(--line);
  }
</style>
