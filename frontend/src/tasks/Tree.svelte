<script lang="ts">
  import { isTyping } from "../ui/focus";
  import NearTheEnd from "../ui/NearTheEnd.svelte";
  import { folderOf } from "../words";
  import { Drag } from "./drag.svelte";
  import FolderLine from "./FolderLine.svelte";
  import Lines from "./Lines.svelte";
  import NewTodo from "./NewTodo.svelte";
  import { isPlain } from "./outline";
  import TodoLine from "./TodoLine.svelte";
  import { tree } from "./tree.svelte";

  const drag = new Drag();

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
    else if (key === "x" && !event.repeat && line.kind === "todo" && isPlain(line.row)) tree.toggleDone(line.row);
    else if (key === "ArrowRight" && line.kind === "folder") tree.unfold(line.folder, true);
    else if (key !== "ArrowLeft") return;
    else if (line.kind === "todo") tree.focus(`/${line.folder}`);
    else if (line.isOpen) tree.unfold(line.folder, false);
    else tree.focus(`/${folderOf(line.folder)}`);
    event.preventDefault();
  }
</script>

<Lines label="Folders and todos" {onkeydown}>
  {#each tree.lines as line (line.key)}
    {const tabindex = $derived(line === tree.current ? 0 : -1)}
    <li
      class={{ target: line.folder === drag.into, dragged: line.kind === "todo" && line.row.path === drag.row?.path }}
      style:--depth={Math.min(line.depth, 8)}
      onfocusin={() => (tree.cursor = line.key)}
      {...drag.handlers(line)}
    >
      {#if line.kind === "folder"}
        <FolderLine key={line.key} node={line.node} isOpen={line.isOpen} {tabindex} />
      {:else if line.kind === "todo"}
        <TodoLine key={line.key} row={line.row} {tabindex} />
      {:else}
        <NewTodo key={line.key} folder={line.folder} />
      {/if}
    </li>
  {/each}
</Lines>
{#if tree.lines.length < tree.all.length}
  {#key tree.lines.length}<NearTheEnd onnear={() => tree.drawMore()} />{/key}
{/if}

<style>
  .target {
    background: var(--accent-wash);
  }

  .dragged {
    opacity: 0.5;
  }
</style>
