<script lang="ts">
  import { isTyping } from "../ui/focus";
  import { folderOf } from "../words";
  import FolderLine from "./FolderLine.svelte";
  import NewTodo from "./NewTodo.svelte";
  import { isPlain } from "./outline";
  import TodoLine from "./TodoLine.svelte";
  import { tree } from "./tree.svelte";

  function onkeydown(event: KeyboardEvent) {
    const index = tree.all.findIndex(({ key }) => key === tree.cursor);
    const line = tree.all[index];
    const key = isTyping(event) ? event.key : ({ j: "ArrowDown", k: "ArrowUp" }[event.key] ?? event.key);
    const moveTo = (position: number) => tree.all[position] && tree.focus(tree.all[position].key);
    if (!line || event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    if (key === "ArrowDown") moveTo(index + 1);
    else if (key === "ArrowUp") moveTo(index - 1);
    else if (line.kind === "new") return;
    else if (key === "Home") moveTo(1);
    else if (key === "End") moveTo(tree.all.length - 1);
    else if (key === "x" && line.kind === "todo" && isPlain(line.row)) tree.toggleDone(line.row);
    else if (key === "ArrowRight" && line.kind === "folder") tree.unfold(line.folder, true);
    else if (key !== "ArrowLeft") return;
    else if (line.kind === "todo") tree.focus(`/${line.folder}`);
    else if (line.isOpen) tree.unfold(line.folder, false);
    else tree.focus(`/${folderOf(line.folder)}`);
    event.preventDefault();
  }

  function drawMoreWhenNear(end: HTMLElement) {
    const observer = new IntersectionObserver(([{ isIntersecting }]) => isIntersecting && tree.drawMore());
    observer.observe(end);
    return () => observer.disconnect();
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions (The keys come from the controls inside.) -->
<ul aria-label="Folders and todos" {onkeydown}>
  {#each tree.lines as line (line.key)}
    {const tabindex = $derived(line === tree.current ? 0 : -1)}
    <li style:--depth={Math.min(line.depth, 8)} onfocusin={() => (tree.cursor = line.key)}>
      {#if line.kind === "folder"}
        <FolderLine key={line.key} node={line.node} isOpen={line.isOpen} {tabindex} />
      {:else if line.kind === "todo"}
        <TodoLine key={line.key} row={line.row} {tabindex} />
      {:else}
        <NewTodo key={line.key} folder={line.folder} />
      {/if}
    </li>
  {/each}
</ul>
{#if tree.lines.length < tree.all.length}
  {#key tree.lines.length}<div class="end" {@attach drawMoreWhenNear}></div>{/key}
{/if}

<style>
  ul {
    container-type: inline-size;
  }

  li > :global(.line) {
    position: relative;
    display: flex;
    align-items: center;
    gap: 4px;
    min-height: 34px;
    padding: 0 6px 0 calc(4px + var(--depth) * 20px);
    border-radius: var(--radius);

    &:hover {
      background: var(--hover);
    }

    &:has(:global([aria-current])) {
      background: var(--accent-wash);
    }

    &:has(:global([data-line]:focus-visible)) {
      outline: 2px solid var(--accent);
      outline-offset: -2px;
    }

    :global([data-line]) {
      flex: 1;
      align-self: stretch;
      outline: none;
      color: inherit;
      text-decoration: none;
    }
  }

  .end {
    height: 1200px;
    margin-top: -1200px;
    pointer-events: none;
  }

  @media (pointer: coarse) {
    li > :global(.line) {
      min-height: 42px;
    }
  }
</style>
