<!-- @component A list of all that waits for the person, and beside it the one card that is open. -->
<script lang="ts">
  import InboxIcon from "@lucide/svelte/icons/inbox";
  import { tick } from "svelte";
  import { board, keyOf } from "../state/board.svelte";
  import { href } from "../state/route.svelte";
  import Empty from "../ui/Empty.svelte";
  import { isTyping } from "../ui/focus";
  import { counted } from "../words";
  import Elsewhere from "./Elsewhere.svelte";
  import List from "./List.svelte";
  import Waiting from "./Waiting.svelte";
  import { Queue } from "./queue.svelte";

  const STEPS: Record<string, number> = { ArrowDown: 1, j: 1, ArrowUp: -1, k: -1 };

  const queue = new Queue();
  const working = $derived(board.workspaces.reduce((sum, { working }) => sum + working, 0));
  let isSkimming = $state(false); // While a key is held down, the cards that it passes are not loaded.
  let panes: HTMLElement;

  const openLine = () => panes.querySelector<HTMLElement>("[data-line][aria-current]");

  async function onkeydown(event: KeyboardEvent) {
    const target = event.target as Element;
    const isModified = event.ctrlKey || event.metaKey || event.altKey || event.isComposing;
    if (isModified || document.querySelector(":modal, :popover-open")) return;
    const scrollsDiff = event.key.startsWith("Arrow") && target.closest("article [tabindex='0']");
    if (STEPS[event.key] && !isTyping(event) && !scrollsDiff) {
      event.preventDefault();
      isSkimming = event.repeat;
      queue.step(STEPS[event.key]);
      await tick();
      openLine()?.focus();
    } else if (event.key === "Enter" && target === openLine()) {
      event.preventDefault();
      panes.querySelector<HTMLElement>("article h2")?.focus();
    } else if (event.key === "Escape" && !event.defaultPrevented) {
      openLine()?.focus();
    }
  }
</script>

<svelte:window {onkeydown} onkeyup={() => (isSkimming = false)} onblur={() => (isSkimming = false)} />

<div class="screen">
  <header class="row bar">
    <h1 class="grow cut" tabindex="-1">Inbox</h1>
    {#if working}<span class="pill busy">{counted(working, "task")} working</span>{/if}
  </header>
  <div class="panes" bind:this={panes}>
    <div class={["list", { alone: !queue.open }]}>
      {#if queue.open}
        <List {queue} />
      {:else}
        <Empty icon={InboxIcon} title="Nothing is waiting for you">
          Questions, plans to approve and tasks that failed arrive here, from every workspace. To start one, open a todo
          in <a href={href("tasks")}>Tasks</a> and press Generate with AI.
        </Empty>
      {/if}
      <Elsewhere />
    </div>
    {#if queue.open && !isSkimming}
      {#key keyOf(queue.open)}<div class="open"><Waiting card={queue.open} /></div>{/key}
    {/if}
  </div>
</div>

<style>
  .screen {
    min-height: 0;
  }

  .panes {
    display: flex;
    flex: 1;
    min-height: 0;
  }

  .list,
  .open {
    position: relative;
    overflow-y: auto;
  }

  .list {
    flex: 0 0 clamp(300px, 32%, 440px);
    padding: 8px;
    border-right: 1px solid var(--line);
    scroll-padding: 8px;
  }

  .open {
    flex: 1;
  }

  @media (width < 1000px) {
    .panes {
      flex-direction: column;
    }

    .list {
      flex: none;
      max-height: min(30dvh, 180px); /* It cuts a line, which shows that there are more. */
      border-right: 0;
      border-bottom: 1px solid var(--line);
    }
  }

  .list.alone {
    flex: 1;
    max-height: none;
    padding: 16px max(10px, 50% - 386px);
    border: 0;
  }
</style>
