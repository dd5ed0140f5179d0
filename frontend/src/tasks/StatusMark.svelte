<!-- @component A todo's circle. It fills step by step while the agent has it. -->
<script lang="ts">
  import type { Step } from "../api/schema";
  import { statusOf, stepNumber } from "../words";

  let { status, step }: { status: string; step?: Step | null } = $props();
</script>

<svg class={statusOf(status).tone} width="18" height="18" viewBox="0 0 18 18" aria-hidden="true">
  <circle cx="9" cy="9" r="7.25" fill={status === "done" ? "currentColor" : "none"} />
  {#if status === "done"}
    <path class="tick" d="m5.8 9.2 2.2 2.2 4.2-4.6" />
  {:else if status === "cancelled" || status === "failed"}
    <path d="m6.5 6.5 5 5m0-5-5 5" />
  {:else if status === "undone" || status === "partly-undone"}
    <path d="M12.2 9H6m2.4-2.6L5.8 9l2.6 2.6" />
  {:else if step}
    <circle class="pie" cx="9" cy="9" r="2.4" pathLength="9" stroke-dasharray="{stepNumber(step)} 9" />
  {/if}
</svg>

<style>
  svg {
    color: color-mix(in srgb, var(--quiet) 80%, transparent);
    stroke: currentColor;
    stroke-width: 1.5;
  }

  path {
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .tick {
    stroke: var(--page);
    stroke-width: 1.8;
  }

  .pie {
    fill: none;
    stroke-width: 4.8;
    rotate: -90deg;
    transform-origin: center;
  }

  .busy {
    color: var(--accent);
  }

  .waits {
    color: var(--waits-mark);
  }

  .good {
    color: var(--good);
  }

  .bad {
    color: var(--bad);
  }
</style>
