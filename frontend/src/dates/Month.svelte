<!-- @component A small calendar to pick a day in. -->
<script lang="ts">
  import ChevronLeft from "@lucide/svelte/icons/chevron-left";
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import { tick } from "svelte";
  import { after, firstOfMonth, named, stepOf, today, weeksAround } from "../planner/days";

  const SIX_WEEKS = 42; // Any month fits, so the buttons below stay in their place.

  let { chosen, onpick }: { chosen?: string | null; onpick: (day: string) => void } = $props();
  let cursor = $derived(chosen ?? today());
  const first = $derived(weeksAround(cursor)[0]);
  const days = $derived(Array.from({ length: SIX_WEEKS }, (_, index) => after(first, index)));
  let grid: HTMLElement;

  async function onkeydown(event: KeyboardEvent) {
    const step = stepOf(event);
    if (!step) return;
    event.preventDefault();
    cursor = after(cursor, step);
    await tick();
    grid.querySelector<HTMLElement>("[tabindex='0']")?.focus();
  }
</script>

<div>
  <div class="row head">
    <b class="grow" aria-live="polite">{named(cursor, { month: "long", year: "numeric" })}</b>
    <button class="button icon" aria-label="The month before" onclick={() => (cursor = firstOfMonth(cursor, -1))}>
      <ChevronLeft />
    </button>
    <button class="button icon" aria-label="The month after" onclick={() => (cursor = firstOfMonth(cursor, 1))}>
      <ChevronRight />
    </button>
  </div>
  <div class="days small" bind:this={grid}>
    {#each days.slice(0, 7) as day (day)}<span class="quiet">{named(day, { weekday: "narrow" })}</span>{/each}
    {#each days as day (day)}
      <button
        class={{ quiet: day.slice(0, 7) !== cursor.slice(0, 7) || day < today() }}
        aria-label={named(day, { day: "numeric", month: "long", year: "numeric" })}
        aria-pressed={day === chosen}
        aria-current={day === today() ? "date" : undefined}
        tabindex={day === cursor ? 0 : -1}
        onclick={() => onpick(day)}
        {onkeydown}
      >
        {Number(day.slice(8))}
      </button>
    {/each}
  </div>
</div>

<style>
  .head {
    gap: 0;
    padding-left: 9px;
    font-size: 13px;
  }

  .days {
    display: grid;
    grid-template: repeat(7, 28px) / repeat(7, 1fr);
    line-height: 28px;

    * {
      border-radius: 6px;
      outline-offset: -2px;
      text-align: center;
    }

    button:hover {
      background: var(--hover);
    }

    [aria-current] {
      color: var(--accent);
      font-weight: 700;
    }

    button[aria-pressed="true"] {
      background: var(--accent-fill);
      color: #fff;
    }
  }
</style>
