<script lang="ts">
  import ArrowLeft from "@lucide/svelte/icons/arrow-left";
  import LayoutDashboard from "@lucide/svelte/icons/layout-dashboard";
  import X from "@lucide/svelte/icons/x";
  import { untrack } from "svelte";
  import { MISSING, UNREACHABLE } from "../api/client";
  import Gate from "../gates/Gate.svelte";
  import Routine from "../gates/Routine.svelte";
  import StandingCalls from "../gates/StandingCalls.svelte";
  import Changes from "../results/Changes.svelte";
  import Reply from "../results/Reply.svelte";
  import Verdicts from "../results/Verdicts.svelte";
  import { board } from "../state/board.svelte";
  import { href } from "../state/route.svelte";
  import { tree } from "../tasks/tree.svelte";
  import Problem from "../ui/Problem.svelte";
  import { isTyping } from "../ui/focus";
  import Activity from "./Activity.svelte";
  import Agent from "./Agent.svelte";
  import Attach from "./Attach.svelte";
  import Controls from "./Controls.svelte";
  import Fields from "./Fields.svelte";
  import Notices from "./Notices.svelte";
  import Section from "./Section.svelte";
  import Title from "./Title.svelte";
  import { OpenTask } from "./task.svelte";

  let { id, onclose }: { id: string; onclose: () => void } = $props();
  const task = new OpenTask(untrack(() => id));
  const isGone = $derived(task.loaded.refusal?.status === MISSING);
  const path = $derived(board.byId.get(id)?.path);

  /** Long notes would push a plan out of view. It never scrolls away from what the person is typing. */
  function showPlan(card: HTMLElement) {
    setTimeout(() => {
      const isLow = card.getBoundingClientRect().top > innerHeight * 0.6;
      if (task.sheet.terms && isLow && !document.activeElement?.matches("input, textarea")) card.scrollIntoView();
    });
  }

  function onkeydown(event: KeyboardEvent) {
    if (event.key === "Escape" && !isTyping(event) && !document.querySelector(":modal, :popover-open")) onclose();
  }
</script>

<svelte:window {onkeydown} />

<section
  class={["sheet", { target: path && tree.underFiles === path }]}
  aria-label="Task"
  data-place={path && `-${path}`}
  oninput={() => task.saveId()}
>
  <header class="row bar">
    <button class="button icon back" aria-label="Back to the list" onclick={onclose}><ArrowLeft /></button>
    <span class="grow row">
      {#if task.loaded.value}<a class="cut small" href={href("file", task.view.path)}>{task.view.path}</a>{/if}
    </span>
    {#if task.loaded.value && !isGone}<Controls {task} />{/if}
    <button class="button icon close" aria-label="Close the task" onclick={onclose}><X /></button>
  </header>
  <div class="scroller">
    <div class="stack body">
      {#if isGone}
        <Problem of="This todo's file has been deleted, or has left the workspace." />
      {:else if task.loaded.refusal?.status !== UNREACHABLE}
        <Problem of={task.loaded.refusal} />
      {/if}
      {#if task.loaded.value}
        <div class="stack">
          <Title {task} />
          <Fields {task} />
          <Notices {task} />
        </div>
        <Section {task} part="Record" onlyWhileEdited />
        {#if "Notes" in task.sheet.parts}
          <Section {task} part="Notes">{#snippet tools()}<Attach {task} />{/snippet}</Section>
        {/if}
        {#if !isGone}<Agent {task} />{/if}
        {#if task.view.waiting}<div {@attach showPlan}><Gate {task} /></div>{/if}
        {#if task.view.status === "scheduled"}<Routine {task} />{/if}
        {#if task.view.standing_calls?.length}<StandingCalls {task} />{/if}
        {#each task.sheet.pages.filter((slug) => slug in board.pages) as slug (slug)}
          <div><a class="button" href={href("pages", slug)}><LayoutDashboard />Open the page {slug}</a></div>
        {/each}
        <Verdicts {task} />
        {#if !isGone}<Reply {task} />{/if}
        <Changes {task} />
        {#if !task.sheet.terms}
          <Section {task} part="Definition" />
          <Section {task} part="Plan" />
        {/if}
        <div class="stack more">
          <Activity {task} />
          {#each ["Context", "Execution", "Evaluation"] as const as part (part)}<Section {task} {part} folded />{/each}
        </div>
      {/if}
    </div>
  </div>
</section>

<style>
  .sheet {
    display: flex;
    flex: 1;
    flex-direction: column;
  }

  .target {
    outline: 2px dashed var(--accent);
    outline-offset: -6px;
  }

  header {
    gap: 4px;
    padding: 0 12px 0 28px;

    a {
      color: var(--quiet);
      text-decoration: none;
    }
  }

  .scroller {
    position: relative;
    overflow-y: auto;
  }

  .body {
    gap: 22px;
    max-width: 860px;
    margin: 0 auto;
    padding: 22px clamp(14px, 4%, 28px) 80px;
  }

  .more {
    gap: 4px;
  }

  .back {
    display: none;
  }

  @media (width < 1080px) {
    header {
      padding: 0 8px;
    }

    .back {
      display: inline-flex;
    }

    .close {
      display: none;
    }
  }
</style>
