<!-- @component The nine steps as a line, with what the agent is doing and what it has cost. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Step } from "../api/schema";
  import { board } from "../state/board.svelte";
  import { dollars, shownStatus, statusOf, stepNumber, STEPS } from "../words";
  import FileBar from "./FileBar.svelte";
  import type { OpenTask } from "./task.svelte";

  const RECENT = 3;

  let { task, children }: { task: OpenTask; children: Snippet } = $props();
  const { spent_usd, budget_usd } = $derived(task.view);
  const status = $derived(shownStatus(task.view));
  const entered = $derived(task.sheet.log.findLastIndex(({ kind }) => kind === "step"));
  const step = $derived(task.view.step ?? (task.sheet.log[entered]?.text as Step | undefined) ?? "gather");
  const number = $derived(stepNumber(step));
  const lines = $derived(task.sheet.log.slice(entered + 1));
  const recent = $derived(lines.filter(({ kind }) => kind === "tool" || kind === "trouble"));
  const said = $derived(board.byId.get(task.id)?.saying || lines.findLast(({ kind }) => kind === "said")?.text);
  const progress = $derived(board.byId.get(task.id)?.progress);
  const label = $derived(status === "working" ? STEPS[step] : statusOf(status).label);
</script>

<section class="stack {statusOf(status).tone}" aria-label="Progress">
  <ol>
    {#each Object.keys(STEPS) as name, index (name)}
      <li class={{ reached: index < number }} aria-current={index + 1 === number ? "step" : undefined}>
        <span>{name}</span>
      </li>
    {/each}
  </ol>
  <div class="row small">
    <span class="grow"><b>{label}</b> <span class="quiet number">· step {number} of 9</span></span>
    <span class="quiet cost">{dollars(spent_usd ?? 0)} of {dollars(budget_usd ?? 0)}</span>
    {@render children()}
  </div>
  {#if progress}<FileBar {progress} />{/if}
  {#if status === "working" && !task.view.outage}
    {#if said}<div class="said small"><p class="typed">{said}</p></div>{/if}
    <ul class="quiet small" aria-label="What the agent is doing">
      {#each recent.slice(-RECENT) as { text, kind }, index (index)}
        <li class={["cut", { trouble: kind === "trouble" }]}>{text}</li>
      {/each}
    </ul>
  {/if}
</section>

<style>
  section {
    --past: var(--accent-fill);
    --now: var(--accent);
    container-type: inline-size;
    gap: 6px;
  }

  .waits {
    --now: var(--waits);
  }

  .waits li[aria-current]::before {
    background: var(--waits-mark);
  }

  .good {
    --past: var(--good);
    --now: var(--good);
  }

  .bad {
    --now: var(--bad);
  }

  ol {
    display: flex;
    gap: 4px;

    li {
      flex: 1;
      color: var(--quiet);
      font-size: 11px;
      text-transform: capitalize;
      white-space: nowrap;
    }

    li::before {
      display: block;
      height: 4px;
      margin-bottom: 4px;
      border-radius: 2px;
      background: var(--line);
      content: "";
    }

    .reached::before {
      background: var(--past);
    }

    li[aria-current] {
      color: var(--now);
      font-weight: 600;

      &::before {
        background: var(--now);
      }
    }
  }

  .busy [aria-current]::before {
    animation: pulse 0.8s infinite alternate ease-in-out;
  }

  .cost {
    font-variant-numeric: tabular-nums;
  }

  ul {
    min-height: 4.8em;
    line-height: 1.6;
  }

  /* A long text shows its last lines. */
  .said {
    display: flex;
    flex-direction: column;
    justify-content: end;
    max-height: 4lh;
    overflow: hidden;
  }

  .trouble {
    color: var(--waits);
  }

  @container (width < 460px) {
    .busy .number {
      display: none;
    }

    ol span {
      position: absolute;
      width: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
  }

  @keyframes pulse {
    to {
      opacity: 0.3;
    }
  }
</style>
