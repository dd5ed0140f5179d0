<!-- @component The tree of files. Only the folders that are open are listed. -->
<script lang="ts">
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import { untrack } from "svelte";
  import { api } from "../api/client";
  import type { Item } from "../api/schema";
  import { Kept } from "../state/kept.svelte";
  import { ownKey } from "../state/place";
  import { loading } from "../state/loading.svelte";
  import { polling } from "../state/polling.svelte";
  import { attempt } from "../state/work.svelte";
  import Few from "../ui/Few.svelte";
  import Menu from "../ui/Menu.svelte";
  import Problem from "../ui/Problem.svelte";
  import { folderOf, nameOf, withParents } from "../words";
  import { changes } from "./changes.svelte";
  import { fileActions } from "./fileActions.svelte";
  import { isCanvas, isTodo, noteHref, titleOf } from "./paths";

  const MOST_OPEN = 100;

  let { current }: { current: string } = $props();
  const unfolded = new Kept<string[]>(ownKey("open folders"), []);
  const above = (path: string) => withParents(folderOf(path)).reverse();
  const folder = $derived([
    "",
    ...unfolded.value.filter((path) => above(path).every((one) => unfolded.value.includes(one))),
  ]);
  const listings = loading(
    () => api.GET("/api/notes/listings", { params: { query: { folder } } }),
    () => [folder, changes.count],
  );
  polling(() => listings.load());

  let cursor = $state<string>();
  let hovered = $state<string>();
  let dragged = $state<string>();
  let target = $state<string>();

  function unfold(paths: string[], isOpen: boolean) {
    const others = unfolded.value.filter((path) => !paths.includes(path));
    unfolded.value = (isOpen ? [...others, ...paths] : others).slice(-MOST_OPEN);
  }

  $effect(() => {
    const way = above(current);
    untrack(() => unfold(way, true));
  });

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }, item: Item) {
    const lines = [...event.currentTarget.closest(".tree")!.querySelectorAll<HTMLElement>("[data-path]")];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) lines[lines.indexOf(event.currentTarget) + step]?.focus();
    else if (event.key === "F2") fileActions.asking = { what: "rename", item };
    else if (event.key === "ArrowRight" && item.is_folder) unfold([item.path], true);
    else if (event.key !== "ArrowLeft") return;
    else if (folder.includes(item.path)) unfold([item.path], false);
    else lines.find(({ dataset }) => dataset.path === folderOf(item.path))?.focus();
    event.preventDefault();
  }

  function dropping(into: string) {
    return {
      ondragover(event: DragEvent) {
        event.stopPropagation();
        const fits = dragged && into !== folderOf(dragged) && !`${into}/`.startsWith(`${dragged}/`);
        target = fits ? into : undefined;
        if (fits) event.preventDefault();
      },
      ondrop(event: DragEvent) {
        const path = dragged!;
        event.preventDefault();
        event.stopPropagation();
        attempt(() => fileActions.moveInto(path, into));
      },
    };
  }

  const common = (item: Item, isFirst: boolean) => ({
    "data-path": item.path,
    draggable: true,
    tabindex: isFirst || item.path === (cursor ?? current) ? 0 : -1,
    onfocus: () => (cursor = item.path),
    onkeydown: (event: KeyboardEvent & { currentTarget: HTMLElement }) => onkeydown(event, item),
    ondragstart: () => (dragged = item.path),
    ondragend: () => (dragged = target = undefined),
  });
  const inSight = (line: HTMLElement) => line.scrollIntoView({ block: "nearest" });
</script>

{#snippet contents(path: string, depth: number)}
  {const listing = $derived(listings.value?.[path])}
  {const items = $derived(listing?.items ?? [])}
  <Problem of={listing?.problem} />
  <Few of={items} first={Math.max(200, items.findIndex((one) => one.path === current) + 1)} key={(one) => one.path}>
    {#snippet item(one, index)}
      {const isOpen = $derived(one.is_folder && folder.includes(one.path))}
      <div class={{ target: target === one.path }} {...one.is_folder && dropping(one.path)}>
        <div
          class="row line"
          role="presentation"
          style:--depth={Math.min(depth, 8)}
          onpointerenter={() => (hovered = one.path)}
          oncontextmenu={(event) => (
            event.preventDefault(),
            event.currentTarget.querySelector<HTMLElement>("[aria-haspopup]")?.click()
          )}
        >
          {#if one.is_folder}
            <button
              class="row grow"
              aria-expanded={isOpen}
              onclick={() => unfold([one.path], !isOpen)}
              {...common(one, !depth && !index)}
            >
              <ChevronRight /><span class="cut">{nameOf(one.path)}</span>
            </button>
          {:else}
            {const kind = $derived(isTodo(one.path) ? "todo" : isCanvas(one.path) && "canvas")}
            <a
              class="row grow"
              href={noteHref(one.path)}
              aria-current={one.path === current ? "page" : undefined}
              {...common(one, !depth && !index)}
              {@attach one.path === current && inSight}
            >
              <span class="cut">{titleOf(one.path)}</span>
              {#if kind}<span class="quiet kind">{kind}</span>{/if}
            </a>
          {/if}
          {#if one.path === hovered || one.path === cursor}
            <Menu label="Menu of {nameOf(one.path)}" choices={fileActions.choicesFor(one)} />
          {/if}
        </div>
        {#if isOpen}{@render contents(one.path, depth + 1)}{/if}
      </div>
    {/snippet}
  </Few>
{/snippet}

<div class={["tree", { target: target === "" }]} role="group" aria-label="Files" {...dropping("")}>
  <Problem of={listings.refusal} />
  {#if listings.value?.[""]?.items.length === 0}<p class="quiet padded">No files yet.</p>{/if}
  {@render contents("", 0)}
</div>

<style>
  .tree {
    flex: 1 0 auto;
    padding-bottom: 30px;
  }

  .target {
    border-radius: var(--radius);
    background: var(--accent-wash);
  }

  .line {
    gap: 0;
    border-radius: var(--radius);

    &:hover {
      background: var(--hover);
    }

    &:has([aria-current]) {
      background: var(--accent-wash);
    }

    &:not(:hover, :focus-within) > :global(.icon) {
      opacity: 0;
    }
  }

  [data-path] {
    gap: 4px;
    min-height: 28px;
    padding-left: calc(4px + var(--depth) * 14px);
    border-radius: inherit;
    outline-offset: -2px;
    color: inherit;
    font-size: 13.5px;
    text-decoration: none;

    :global(svg) {
      width: 14px;
      color: var(--quiet);
    }

    &[aria-expanded="true"] :global(svg) {
      rotate: 90deg;
    }
  }

  a[data-path] {
    padding-left: calc(22px + var(--depth) * 14px);
  }

  .kind {
    flex: none;
    padding: 0 4px;
    font-size: 11px;
  }

  @media (pointer: coarse) {
    [data-path] {
      min-height: 40px;
    }
  }
</style>
