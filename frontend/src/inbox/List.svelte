<script lang="ts">
  import { board, keyOf, type InboxCard } from "../state/board.svelte";
  import Lines from "../tasks/Lines.svelte";
  import StatusMark from "../tasks/StatusMark.svelte";
  import NearTheEnd from "../ui/NearTheEnd.svelte";
  import { folderOf, statusOf } from "../words";
  import type { Queue } from "./queue.svelte";

  const PART = 100;

  let { queue }: { queue: Queue } = $props();
  let wanted = $state(PART);
  const drawn = $derived(queue.cards.slice(0, Math.max(wanted, queue.index + 1)));

  function placeOf({ workspace, path }: InboxCard): string {
    const name = board.workspaces.length > 1 && board.summaryOf(workspace)?.name;
    return [name, folderOf(path)].filter(Boolean).join(" / ");
  }

  const reveal = (line: HTMLElement) => line.scrollIntoView({ block: "nearest" });
</script>

<Lines label="Waiting for you">
  {#each drawn as card, index (keyOf(card))}
    {const isOpen = $derived(index === queue.index)}
    {const { label, tone } = $derived(
      card.status === "queued" ? { label: "Cannot start", tone: "bad" } : statusOf(card.status),
    )}
    <li class="line">
      <button
        class="row"
        data-line
        tabindex={isOpen ? 0 : -1}
        aria-current={isOpen || undefined}
        onclick={() => queue.choose(card)}
        {@attach isOpen && reveal}
      >
        <StatusMark status={card.status} step={card.step} />
        <span class="grow text">
          <span class="cut">{card.title}</span>
          <span class="row small">
            <span class="status {tone}">{label}</span>
            <span class="cut quiet">{placeOf(card)}</span>
          </span>
        </span>
      </button>
    </li>
  {/each}
</Lines>
{#if drawn.length < queue.cards.length}
  {#key drawn.length}<NearTheEnd onnear={() => (wanted = drawn.length + PART)} />{/key}
{/if}

<style>
  button {
    gap: 10px;
    padding: 1px 4px;
  }

  .status {
    flex: none;
  }

  .waits {
    color: var(--waits);
  }

  .bad {
    color: var(--bad);
  }
</style>
