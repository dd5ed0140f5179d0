<!-- @component A PDF or an Office file as it is now or as a plan would make it, a page at a time. -->
<script lang="ts">
  import ChevronLeft from "@lucide/svelte/icons/chevron-left";
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import Download from "@lucide/svelte/icons/download";
  import { api, got } from "../api/client";
  import type { OpenTask } from "../sheet/task.svelte";
  import { attempt, Loaded } from "../state/work.svelte";
  import Problem from "../ui/Problem.svelte";
  import { nameOf } from "../words";
  import { download } from "./download";

  interface Props {
    path: string;
    /** With it, the path is from that task's folder. */
    preparedBy?: OpenTask;
  }

  let { path, preparedBy }: Props = $props();
  let wanted = $state(1);
  let isEnlarged = $state(false);
  let src = $state<string>();
  const name = $derived(nameOf(path));
  const loaded = new Loaded(async () => {
    const query = { path, number: wanted };
    const asked = preparedBy
      ? preparedBy.api.GET("/api/tasks/{id}/prepared/page", { params: { ...preparedBy.params, query } })
      : api.GET("/api/file/page", { params: { query } });
    return { data: { number: query.number, ...(await got(asked)) } };
  });
  loaded.load();
  const page = $derived(loaded.value);
  const place = $derived(page && `Page ${page.number} of ${page.pages}${page.sheet ? `, sheet ${page.sheet}` : ""}`);

  $effect(() => {
    if (!page?.picture) return;
    const bytes = Uint8Array.from(atob(page.picture), (byte) => byte.charCodeAt(0));
    const made = (src = URL.createObjectURL(new Blob([bytes], { type: page.media_type })));
    return () => URL.revokeObjectURL(made);
  });

  const has = (number: number) => number >= 1 && number <= (page?.pages ?? 1);

  function turnTo(number: number) {
    if (!has(number)) return;
    wanted = number;
    loaded.load();
  }

  async function save() {
    download(await got(api.GET("/api/file/content", { params: { query: { path } }, parseAs: "blob" })), name);
  }
</script>

<!-- At the first or last page, `disabled` would take the keyboard's focus from the button. -->
{#snippet turn(label: string, number: number, Icon: typeof ChevronLeft)}
  <button class="button icon" aria-label={label} aria-disabled={!has(number)} onclick={() => turnTo(number)}>
    <Icon />
  </button>
{/snippet}

<div class="stack" role="group" aria-label="The pages of {name}">
  <div class="row wrap">
    {#if preparedBy}<b>{path}</b>{/if}
    {#if page && page.pages > 1}
      {@render turn("Previous page", wanted - 1, ChevronLeft)}
      {@render turn("Next page", wanted + 1, ChevronRight)}
    {/if}
    <span class="place quiet small" aria-live="polite">
      {#if page?.picture}{place}{:else if !page && !loaded.refusal}
        Drawing the pages. The first Office file also needs a download of 32 MB.
      {/if}
    </span>
    {#if !preparedBy}
      <button class="button" aria-label="Download {name}" onclick={() => attempt(save)}><Download />Download</button>
    {/if}
  </div>
  <Problem of={loaded.refusal} />
  {#if page}
    {#if page.picture}
      <div class="paper">
        <button title="Enlarge" aria-pressed={isEnlarged} onclick={() => (isEnlarged = !isEnlarged)}>
          <img {src} alt="{name}: {place}. Its text follows." />
        </button>
      </div>
    {/if}
    {#if page.notes.length}<p class="quiet">{page.notes.join(" ")}</p>{/if}
    <details open={!page.picture}>
      <summary>{page.picture ? "The text of this page" : "Its text"}</summary>
      <p class="text">{page.text.trim() || "It has no text."}</p>
    </details>
  {/if}
</div>

<style>
  .place {
    flex: 1 1 auto;
  }

  .paper {
    flex: none;
    overflow-x: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }

  .paper button {
    display: block;
    width: 100%;
    padding: 0;
    border: 0;
    outline-offset: -2px;
    cursor: zoom-in;

    &[aria-pressed="true"] {
      width: max(200%, 1400px);
      cursor: zoom-out;
    }
  }

  img {
    display: block;
    width: 100%;
  }

  .text {
    margin-top: 8px;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }

  [aria-disabled="true"] {
    opacity: 0.4;
    cursor: default;
  }
</style>
