<!-- @component A line's date. Pressing it picks another. -->
<script lang="ts">
  import Calendar from "@lucide/svelte/icons/calendar";
  import { dayName, daysUntil } from "../words";
  import { picking, type Picking } from "./picking.svelte";

  interface Props {
    title: string;
    timing: Omit<Picking, "opener">;
    /** The day of its list, which it need not name. */
    day?: string;
    tabindex: number;
  }

  let { title, timing, day, tabindex }: Props = $props();
  const shown = $derived(timing.due !== day && timing.due);
  const days = $derived(shown ? daysUntil(shown) : 1);
</script>

<button
  class={["button", shown ? "plain" : "icon blank", { none: !timing.due, late: days < 0, today: days === 0 }]}
  aria-label="Date of {title}{shown ? `: ${dayName(shown)}` : ''}"
  aria-haspopup="dialog"
  data-picks
  {tabindex}
  onclick={({ currentTarget }) => (picking.now = { ...timing, opener: currentTarget })}
>
  {#if shown}{dayName(shown)}{:else}<Calendar />{/if}
</button>

<style>
  button.button {
    font-size: 12.5px;
    font-weight: 400;
  }

  button.button.late {
    color: var(--bad);
  }

  button.button.today {
    color: var(--accent);
  }

  @media (hover: none) {
    button.none {
      display: none;
    }
  }

  @media (hover: hover) {
    :global(.line:not(:hover, :focus-within)) .blank {
      opacity: 0;
    }
  }
</style>
