<!-- @component One open file: a note, a canvas, other text, a picture or a sound. -->
<script module lang="ts">
  const scrolls = new Map<string, number>();
</script>

<script lang="ts">
  import BookOpen from "@lucide/svelte/icons/book-open";
  import BookmarkIcon from "@lucide/svelte/icons/bookmark";
  import FileQuestion from "@lucide/svelte/icons/file-question-mark";
  import History from "@lucide/svelte/icons/history";
  import List from "@lucide/svelte/icons/list";
  import ListTodo from "@lucide/svelte/icons/list-todo";
  import Pencil from "@lucide/svelte/icons/pencil";
  import Waypoints from "@lucide/svelte/icons/waypoints";
  import { untrack, type Snippet } from "svelte";
  import { api, got } from "../api/client";
  import Document from "../files/Document.svelte";
  import Media from "../files/Media.svelte";
  import { isDocument, mediaType } from "../files/media";
  import Versions from "../files/Versions.svelte";
  import { Kept } from "../state/kept.svelte";
  import { loading } from "../state/loading.svelte";
  import { palette } from "../state/palette.svelte";
  import { router } from "../state/route.svelte";
  import { attempt } from "../state/work.svelte";
  import type { Choice } from "../ui/choices";
  import Dialog from "../ui/Dialog.svelte";
  import Empty from "../ui/Empty.svelte";
  import { MOD } from "../ui/focus";
  import Menu from "../ui/Menu.svelte";
  import { once } from "../ui/once";
  import Picker from "../ui/Picker.svelte";
  import { folderOf, nameOf } from "../words";
  import Around from "./Around.svelte";
  import { changes } from "./changes.svelte";
  import Clash from "./Clash.svelte";
  import { fileActions, makeTodo } from "./fileActions.svelte";
  import { at, isCanvas, isMarkdown, titleOf, type Place } from "./paths";
  import Notices from "./Notices.svelte";
  import Reading from "./Reading.svelte";
  import { OpenText } from "./text.svelte";

  interface Props {
    path: string;
    start?: Place;
    isBookmarked?: boolean;
    lead?: Snippet;
    heading?: "h1" | "h2";
  }

  let { path, start, isBookmarked, lead, heading = "h1" }: Props = $props();
  const note = new OpenText(untrack(() => path));
  const prefersEditing = new Kept("edits notes", false);
  let wantsEditing = $state<boolean>();
  let line = $derived(start);
  let shows = $state<"versions" | "headings">();
  let editor = $state<{ chosen: () => string; lineAt: (view: HTMLElement) => number }>();
  let scroller = $state<HTMLElement>();

  const isText = $derived(
    Boolean(note.disk?.digest || note.isUnsaved) && note.disk?.text !== null && !mediaType(path) && !isDocument(path),
  );
  const isNote = $derived(isText && isMarkdown(path));
  const reading = loading(
    async () => {
      const source = note.text;
      if (!isNote) return {};
      return {
        data: { source, ...(await got(api.POST("/api/notes/reading", { ...at(path), body: { text: source } }))) },
      };
    },
    () => [note.disk?.digest, wantsEditing, wantsEditing || changes.count],
  );
  const canRead = $derived(isCanvas(path) || (isNote && reading.value?.html !== null && !reading.refusal));
  const isEditing = $derived(!canRead || wantsEditing);

  $effect(() => {
    if (isText)
      wantsEditing ??= !isCanvas(path) && (prefersEditing.value || start?.number === Infinity || !note.text.trim());
  });

  function edit(isOn: boolean, number?: number) {
    const top = scroller?.scrollTop ? (isEditing ? editor?.lineAt(scroller) : lineAt(scroller)) : undefined;
    wantsEditing = isOn;
    if (isNote) prefersEditing.value = isOn;
    line =
      number || !top
        ? isOn
          ? { number: number ?? (note.text.length > 1_500 ? 1 : Infinity) }
          : undefined
        : { number: top, isTop: true };
    note.saveOrAsk();
  }

  function lineAt(view: HTMLElement): number | undefined {
    const blocks = [...view.querySelectorAll<HTMLElement>("[data-line]")];
    return (
      Number(
        blocks.find((block) => block.getBoundingClientRect().top >= view.getBoundingClientRect().top)?.dataset.line,
      ) || undefined
    );
  }

  // Going back to a note finds it scrolled as it was left.
  $effect(() => {
    const top = scroller && reading.value && !untrack(() => start) && scrolls.get(path);
    if (top && !untrack(() => scroller!.scrollTop)) scroller!.scrollTop = top;
  });

  function onkeydown(event: KeyboardEvent) {
    if (!(event.ctrlKey || event.metaKey) || event.shiftKey || document.querySelector(":modal")) return;
    if (event.key === "s") note.saveOrAsk();
    else if (event.key === "e" && canRead) edit(!isEditing);
    else return;
    event.preventDefault();
  }

  const bookmark = () =>
    attempt(() => changes.after(api.PUT("/api/notes/bookmark", at(path, { wanted: !isBookmarked }))));
  const create = () =>
    attempt(() =>
      changes.after(api.POST("/api/notes/file", at(folderOf(path), { name: nameOf(path) }))).then(() => note.look()),
    );
  const todoFromSelection = () => makeTodo(path, isEditing ? (editor?.chosen() ?? "") : `${getSelection()}`);

  const choices = $derived.by(() => {
    const all: [unknown, Choice][] = [
      [reading.value?.headings.length, { label: "Go to a heading…", icon: List, take: () => (shows = "headings") }],
      [true, { label: "Versions", icon: History, take: () => note.save().then(() => (shows = "versions")) }],
      [
        isNote && path[0] !== "@",
        { label: "Show in the graph", icon: Waypoints, take: () => router.go("graph", path) },
      ],
    ];
    const own = all.filter(([applies]) => applies).map(([, choice]) => choice);
    return [...own, ...(note.disk?.digest ? fileActions.choicesFor({ path, is_folder: false }) : [])];
  });
  palette.offer(() => choices.map((choice) => ({ ...choice, hint: "This file" })));
</script>

<svelte:window {onkeydown} onblur={() => note.save()} />

<section aria-label="File">
  <header class="row bar">
    {@render lead?.()}
    <svelte:element this={heading} class="cut" tabindex="-1">{titleOf(path)}</svelte:element>
    <span class="cut grow quiet small">{folderOf(path)}</span>
    <span class="quiet small state" role="status">
      {note.isUnsaved ? "Not saved yet" : isText && isEditing ? "Saved" : ""}
    </span>
    {#if isNote}
      <!-- A press must not clear the selection that it is about. -->
      <button
        class="button icon"
        aria-label="Make the selection a todo"
        title="Make the selection, or the cursor's line, a todo"
        onmousedown={(event) => event.preventDefault()}
        onclick={once(todoFromSelection)}
      >
        <ListTodo />
      </button>
    {/if}
    {#if isBookmarked || (isBookmarked !== undefined && note.disk?.digest)}
      <button
        class="button icon"
        aria-label="Bookmark"
        title="Bookmark"
        aria-pressed={isBookmarked}
        onclick={once(bookmark)}
      >
        <BookmarkIcon fill={isBookmarked ? "currentColor" : "none"} />
      </button>
    {/if}
    {#if isText && canRead}
      {const [toEdit, toRead] = $derived(isCanvas(path) ? ["JSON", "Board"] : ["Edit", "Read"])}
      <button class="button" title="{MOD} E" onclick={() => edit(!isEditing)}>
        {#if isEditing}<BookOpen />{toRead}{:else}<Pencil />{toEdit}{/if}
      </button>
    {/if}
    <Menu label="File menu" {choices} />
  </header>

  <Notices {note} problem={reading.value?.problem} />

  {#if isText && isCanvas(path) && !isEditing}
    {#await import("../canvas/Canvas.svelte") then { default: Canvas }}<Canvas {note} />{/await}
  {:else if note.disk}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (A long note must scroll by keyboard.) -->
    <div
      class="scroller"
      tabindex="0"
      bind:this={scroller}
      onscroll={({ currentTarget }) => scrolls.set(path, currentTarget.scrollTop)}
    >
      <article class="stack">
        {#if !note.disk.digest && !isText}
          <Empty icon={FileQuestion} title="There is no {nameOf(path)}">
            It has not been written yet, or has been moved or trashed.
            {#snippet action()}
              {#if isMarkdown(path)}<button class="button primary" onclick={once(create)}>Create it</button>{/if}
            {/snippet}
          </Empty>
        {:else if mediaType(path)}
          {#key note.disk.digest}<Media {path} />{/key}
        {:else if isDocument(path)}
          {#key note.disk.digest}<Document {path} />{/key}
        {:else if isText && isEditing}
          {#await import("./editor/Editor.svelte") then { default: Editor }}
            {#key note.disk.why_fixed}<Editor {note} {line} bind:this={editor} />{/key}
          {/await}
        {:else if reading.value?.html}
          <Reading
            {note}
            {line}
            html={reading.value.html}
            source={reading.value.source}
            onedit={(number) => edit(true, number)}
          />
        {/if}
        {#if note.disk.digest && (reading.value || !isNote)}<Around {path} />{/if}
      </article>
    </div>
  {/if}
</section>

{#if note.clash && note.isChoosing}
  {#key note.clash}<Clash {note} {...note.clash} />{/key}
{:else if shows === "versions"}
  <Dialog title="Versions of {nameOf(path)}" wide onclose={() => (shows = undefined)}>
    <Versions {path} onrestore={() => note.look()} />
  </Dialog>
{:else if shows === "headings"}
  <Picker
    title="Go to a heading"
    choices={(reading.value?.headings ?? []).map((one) => ({
      label: one.text,
      hint: `H${one.level}`,
      take: () => (line = { number: one.line }),
    }))}
    onclose={() => (shows = undefined)}
  />
{/if}

<style>
  section {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }

  header {
    gap: 6px;
    padding: 0 12px 0 18px;
    container-type: inline-size;
  }

  .state {
    flex: none;
  }

  .scroller {
    position: relative;
    flex: 1;
    overflow: auto;
    outline-offset: -2px;
  }

  article {
    gap: 28px;
    max-width: 780px;
    margin: 0 auto;
    padding: 24px clamp(16px, 5%, 40px) 96px;
  }

  @container (width < 480px) {
    .state {
      position: absolute;
      opacity: 0;
      pointer-events: none;
    }
  }
</style>
