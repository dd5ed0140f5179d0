<!-- @component A todo or a note's checkbox, in the list of a day. -->
<script lang="ts">
  import FileText from "@lucide/svelte/icons/file-text";
  import Repeat from "@lucide/svelte/icons/repeat";
  import Sparkles from "@lucide/svelte/icons/sparkles";
  import DateButton from "../dates/DateButton.svelte";
  import { noteHref, titleOf } from "../notes/paths";
  import StatusMark from "../tasks/StatusMark.svelte";
  import TodoLine from "../tasks/TodoLine.svelte";
  import { once } from "../ui/once";
  import type { Agenda, Dated } from "./agenda.svelte";

  interface Props {
    agenda: Agenda;
    of: Dated;
    day: string;
    /** The screen that a task opens in. */
    screen?: string;
    tabindex?: number;
  }

  let { agenda, of, day, screen = "tasks", tabindex = 0 }: Props = $props();
</script>

{#if of.row}
  <TodoLine key={of.id} row={of.row} {tabindex} {screen} {day} />
{:else}
  {const box = $derived(of.box)}
  <div class="line">
    <button
      class="button icon"
      role="checkbox"
      {tabindex}
      aria-checked={of.isClosed}
      aria-label="Done: {of.title}"
      onclick={once(() => agenda.toggleDone(box))}
    >
      <StatusMark status={of.isClosed ? "done" : "todo"} />
    </button>
    <a class="row" data-line={of.id} {tabindex} href={noteHref(box.path, box.line)} draggable="false">
      <span class="grow text">
        <span class={["cut", { quiet: of.isClosed }]}>{of.title}</span>
        <span class="row small quiet note" title={box.path}>
          <FileText /><span class="cut">{titleOf(box.path)}</span>
        </span>
      </span>
      {#if box.repeat}<Repeat aria-label="Repeats" class="quiet" />{/if}
    </a>
    {#if !of.isClosed}
      <DateButton title={of.title} timing={agenda.timingOf(box)} {day} {tabindex} />
      <button
        class="button icon"
        {tabindex}
        title="Hand to the agent"
        aria-label="Hand to the agent: {of.title}"
        onclick={once(() => agenda.handOver(box, screen))}
      >
        <Sparkles />
      </button>
    {/if}
  </div>
{/if}

<style>
  .note {
    gap: 3px;

    :global(svg) {
      width: 12px;
      height: 12px;
    }
  }
</style>
