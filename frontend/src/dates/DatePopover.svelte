<!-- @component Picking a day and a repeat in place, by typing or by pressing. -->
<script lang="ts">
  import Repeat from "@lucide/svelte/icons/repeat";
  import { tick } from "svelte";
  import { api, got, Refused } from "../api/client";
  import type { Meaning } from "../api/schema";
  import { after, today } from "../planner/days";
  import { isUndoKey, undo } from "../state/undo.svelte";
  import { Action } from "../state/work.svelte";
  import { submitted } from "../ui/focus";
  import Problem from "../ui/Problem.svelte";
  import Month from "./Month.svelte";
  import { picking, type Picking, type Timing } from "./picking.svelte";
  import { describe, Reading } from "./reading.svelte";

  const REPEATS = ["Daily", "Weekdays", "Weekly", "Every 2 weeks", "Monthly", "Yearly"];
  const EXAMPLES = { both: "friday, 20 jan, every 3 days", day: "friday, 20 jan", repeat: "every other Friday at 5pm" };
  const GAP_PX = 6;

  let { of }: { of: Picking } = $props();
  let typed = $state("");
  let popover: HTMLElement;
  /** The undo key came after the choice, but before its reply. */
  let isTakenBack = false;
  const saving = new Action();
  const reading = new Reading(() => typed, read);

  async function read(text: string): Promise<Meaning[]> {
    const query = { text, today: today(), due: of.due ?? undefined };
    const meanings = await got(api.GET("/api/dates/words", { params: { query } }));
    if (of.only === "day" && meanings[0].repeat)
      throw new Refused(400, "Its repeat is in its note", "Change it there.");
    if (of.only === "repeat" && !meanings[0].repeat)
      throw new Refused(400, "A routine runs when it repeats", "Try “every 2 weeks from 20 jan”.");
    return meanings;
  }

  /** A day alone leaves the repeat as it is. */
  const changeFor = ({ due, repeat }: Meaning): Timing => (repeat ? { due, repeat } : { due });
  const repeating = async (words: string) => changeFor((await read(words.toLowerCase()))[0]);

  function save(choice: Timing | Promise<Timing | undefined>) {
    return saving.run(async () => {
      isTakenBack = false;
      const change = await choice;
      if (!change) return;
      await of.save(change);
      popover?.hidePopover();
      if (isTakenBack) undo.latest();
    });
  }

  async function typedChange() {
    const meanings = await reading.of(typed);
    if (meanings.length < 2) return changeFor(meanings[0]);
    await tick();
    popover.querySelector<HTMLElement>(".meaning")?.focus(); // It could be two days, so the person picks.
  }

  function enter() {
    if (typed.trim()) save(typedChange());
  }

  function onkeydown(event: KeyboardEvent) {
    event.stopPropagation(); // The keys of the screen behind it must not act.
    if (!saving.busy || !isUndoKey(event)) return;
    event.preventDefault();
    isTakenBack = true;
  }

  function open() {
    popover.showPopover();
    const { top, right, bottom, left } = of.opener.getBoundingClientRect();
    const { offsetWidth: width, offsetHeight: height } = popover;
    const x = left + width < innerWidth ? left : right - width;
    const y = bottom + height + 2 * GAP_PX < innerHeight || top < height ? bottom + GAP_PX : top - height - GAP_PX;
    const within = (start: number, room: number) => `${Math.max(GAP_PX, Math.min(start, room - GAP_PX))}px`;
    popover.style.setProperty("--top", within(y, innerHeight - height));
    popover.style.left = within(x, innerWidth - width);
  }

  function ontoggle({ newState }: ToggleEvent) {
    if (newState === "closed" && picking.now === of) picking.now = undefined;
  }

  $effect(open);
</script>

<svelte:window onhashchange={() => popover.hidePopover()} />

<div popover role="dialog" tabindex="-1" aria-label="Date and repeat" bind:this={popover} {ontoggle} {onkeydown}>
  <div class="stack">
    <form onsubmit={submitted(enter)}>
      <!-- svelte-ignore a11y_autofocus (With it, the browser also gives the focus back when the popover closes.) -->
      <input
        autofocus
        aria-label="Type a date or a repeat"
        placeholder={EXAMPLES[of.only ?? "both"]}
        autocomplete="off"
        bind:value={typed}
        oninput={() => (saving.refusal = undefined)}
      />
    </form>
    {#each reading.value ?? [] as meaning (meaning.due)}
      <button class="notice busy meaning" onclick={() => save(changeFor(meaning))}>
        {of.only === "repeat" ? meaning.repeat : describe(meaning)}
      </button>
    {/each}
    <Problem of={saving.refusal} />
    {#if of.only !== "repeat"}
      <div class="row choices">
        <button class="button" onclick={() => save({ due: today() })}>Today</button>
        <button class="button" onclick={() => save({ due: after(today(), 1) })}>Tomorrow</button>
        {#if of.due && !of.only}<button class="button" onclick={() => save({ due: null })}>No date</button>{/if}
      </div>
      <Month chosen={of.due} onpick={(due) => save({ due })} />
    {/if}
    {#if of.only !== "day"}
      <div class="row small repeats">
        <Repeat class="quiet" />
        <span class={["grow", { quiet: !of.repeat }]}>{of.repeat ?? "Repeat"}</span>
        {#if of.repeat}<button class="button plain" onclick={() => save({ repeat: null })}>Stop repeating</button>{/if}
      </div>
      <div class="row wrap choices" role="group" aria-label="Repeat">
        {#each REPEATS as words (words)}
          <button class="button" onclick={() => save(repeating(words))}>{words}</button>
        {/each}
      </div>
    {/if}
  </div>
</div>

<style>
  [popover] {
    inset: var(--top, 0px) auto auto 0;
    width: 296px;
    max-height: calc(100dvh - var(--top, 0px) - 4px);
    padding: 10px;
  }

  .stack {
    gap: 8px;
  }

  .choices {
    gap: 4px;

    .button {
      flex: 1 0 auto;
      font-weight: 400;
    }
  }

  .repeats {
    min-height: 34px;
    padding: 8px 0 0 8px;
    border-top: 1px solid var(--line);
  }
</style>
