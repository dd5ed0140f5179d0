<script lang="ts">
  import Bot from "@lucide/svelte/icons/bot";
  import Repeat from "@lucide/svelte/icons/repeat";
  import type { Row } from "../api/schema";
  import { timingOf } from "../dates/changing";
  import DateButton from "../dates/DateButton.svelte";
  import { href, router } from "../state/route.svelte";
  import Menu from "../ui/Menu.svelte";
  import { once } from "../ui/once";
  import { dollars, folderOf, isClosed, nameOf, shownStatus, statusOf, STEPS } from "../words";
  import { filing } from "./filing.svelte";
  import { isPlain } from "./outline";
  import StatusMark from "./StatusMark.svelte";
  import { tree } from "./tree.svelte";

  interface Props {
    key: string;
    row: Row;
    tabindex: number;
    /** The screen that it opens in. */
    screen?: string;
    /** The day of its list, which is not by folder. It then names its folder, and its date only if that is another. */
    day?: string;
  }

  let { key, row, tabindex, screen = "tasks", day }: Props = $props();
  const files = $derived(row.progress && `${row.progress.done + row.progress.failed} of ${row.progress.files} files`);
  const closed = $derived(isClosed(row.status));
  const shown = $derived(shownStatus(row));
  const status = $derived(statusOf(shown));
  const link = $derived(row.is_copy ? href("file", row.path) : href(screen, row.id));
  const isShown = $derived(!row.is_copy && router.now.item === row.id);
  let menu: Menu;
</script>

<div
  class={["line", { target: tree.underFiles === row.path }]}
  role="presentation"
  data-place="-{row.path}"
  oncontextmenu={(event) => menu.openAt(event)}
>
  {#if isPlain(row)}
    <button
      class="button icon"
      role="checkbox"
      {tabindex}
      aria-checked={closed}
      aria-label="Done: {row.title}"
      onclick={once(() => tree.toggleDone(row))}
    >
      <StatusMark status={shown} />
    </button>
  {:else}
    <span class="mark"><StatusMark status={shown} step={row.step} /></span>
  {/if}
  <a
    class="row"
    data-line={key}
    {tabindex}
    href={link}
    aria-current={isShown || undefined}
    onclick={() => isShown && document.getElementById("sheet-title")?.focus()}
  >
    <span class="grow row words">
      <span class="text">
        <span class={["cut", { quiet: closed }]}>{row.is_copy ? nameOf(row.path) : row.title}</span>
        {#if row.status === "working" && row.step}
          <span class="cut small live" title={row.activity}>
            {files || row.activity || STEPS[row.step]} · {dollars(row.spent_usd)}
          </span>
        {:else if day && folderOf(row.path)}
          <span class="cut small quiet">{folderOf(row.path)}</span>
        {/if}
      </span>
      {#if row.is_copy}
        <span class="pill waits">Copy</span>
      {:else if row.problem}
        <span class="pill bad" title={row.problem}>Problem</span>
      {:else if !["todo", "done", "working"].includes(shown)}
        <span class="pill {status.tone}">{status.label}</span>
      {/if}
    </span>
    {#if row.is_agents}<Bot aria-label="Added by the agent" class="quiet" />{/if}
    {#if row.repeats}<Repeat aria-label="Repeats" class="quiet" />{/if}
  </a>
  {#if !closed && !row.is_copy && (row.due || !row.problem)}
    <DateButton title={row.title} timing={timingOf(row)} {day} {tabindex} />
  {/if}
  <Menu label="Menu of {row.title}" choices={filing.choicesFor(row)} {tabindex} bind:this={menu} />
</div>

<style>
  .mark {
    display: flex;
    flex: none;
    justify-content: center;
    width: 28px;

    @media (pointer: coarse) {
      width: 36px;
    }
  }

  /* The status goes under the title, rather than cut it short. */
  .words {
    flex-wrap: wrap;
    justify-content: space-between;
    row-gap: 0;
  }

  .text {
    min-width: 0;
  }

  .pill {
    margin-block: 4px;
  }

  .live {
    color: var(--accent);
  }
</style>
