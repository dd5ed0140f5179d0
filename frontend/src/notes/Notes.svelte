<!-- @component The files, and beside them the one that is open. -->
<script lang="ts">
  import ArrowLeft from "@lucide/svelte/icons/arrow-left";
  import FileText from "@lucide/svelte/icons/file-text";
  import SquarePen from "@lucide/svelte/icons/square-pen";
  import TrashIcon from "@lucide/svelte/icons/trash-2";
  import { api } from "../api/client";
  import { loading } from "../state/loading.svelte";
  import { href, router } from "../state/route.svelte";
  import Empty from "../ui/Empty.svelte";
  import { MOD } from "../ui/focus";
  import Menu from "../ui/Menu.svelte";
  import Problem from "../ui/Problem.svelte";
  import { folderOf } from "../words";
  import Asking from "./Asking.svelte";
  import Bookmarks from "./Bookmarks.svelte";
  import { changes } from "./changes.svelte";
  import Files from "./Files.svelte";
  import { fileActions } from "./fileActions.svelte";
  import Note from "./Note.svelte";
  import { placeIn } from "./paths";
  import Trash from "./Trash.svelte";

  const path = $derived(router.now.item);
  const start = $derived(placeIn(router.now.quote));
  let showsTrash = $state(false);

  changes.follow();
  const bookmarks = loading(
    () => api.GET("/api/notes/bookmarks"),
    () => changes.count,
  );
  const isBookmarked = $derived(
    path[0] === "@"
      ? undefined
      : bookmarks.value?.some((mark) => mark.kind === "file" && mark.target === path && !mark.anchor),
  );
  const choices = $derived([
    ...fileActions.making({ path: folderOf(path), is_folder: true }),
    { label: "Show the trash", icon: TrashIcon, take: (): unknown => (showsTrash = true) },
  ]);
  const newNote = () => (fileActions.asking = { what: "note", item: { path: folderOf(path), is_folder: true } });
</script>

<div class={["side", { behind: path }]}>
  <header class="row bar">
    <svelte:element this={path ? "h2" : "h1"} class="grow" tabindex="-1">Notes</svelte:element>
    <button class="button icon" aria-label="New note" title="New note" onclick={newNote}><SquarePen /></button>
    <Menu label="Notes menu" {choices} />
  </header>
  <div class="scroller">
    <Problem of={bookmarks.refusal} />
    {#if bookmarks.value?.length}<Bookmarks marks={bookmarks.value} />{/if}
    <Files current={path} />
  </div>
</div>
{#key path}
  {#if path}
    <Note {path} {start} {isBookmarked}>
      {#snippet lead()}<a class="button icon back" href={href("notes")} aria-label="All files">
          <ArrowLeft />
        </a>{/snippet}
    </Note>
  {:else}
    <div class="grow blank">
      <Empty icon={FileText} title="Your notes, as they are on disk">
        Choose a file, or press {MOD} K and type its name. Obsidian and any other editor can stay open on the same files.
        {#snippet action()}<button class="button primary" onclick={newNote}>Write a note</button>{/snippet}
      </Empty>
    </div>
  {/if}
{/key}
{#if fileActions.asking}{#key fileActions.asking}<Asking asking={fileActions.asking} />{/key}{/if}
{#if showsTrash}<Trash onclose={() => (showsTrash = false)} />{/if}

<style>
  .side {
    display: flex;
    flex: 0 0 clamp(230px, 24%, 320px);
    flex-direction: column;
    border-right: 1px solid var(--line);
  }

  header {
    gap: 2px;
    padding: 0 8px 0 22px;
  }

  .scroller {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    padding: 8px;
    overflow-y: auto;
  }

  .back {
    display: none;
  }

  @media (width < 960px) {
    .side {
      flex: 1;
      border: 0;
    }

    .behind,
    .blank {
      display: none;
    }

    .back {
      display: inline-flex;
      margin-left: -10px;
    }
  }
</style>
