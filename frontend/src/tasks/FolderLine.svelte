<script lang="ts">
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import Folder from "@lucide/svelte/icons/folder";
  import Plus from "@lucide/svelte/icons/plus";
  import Server from "@lucide/svelte/icons/server";
  import { board } from "../state/board.svelte";
  import Menu from "../ui/Menu.svelte";
  import { nameOf } from "../words";
  import { filing } from "./filing.svelte";
  import type { FolderNode } from "./outline";
  import { tree } from "./tree.svelte";

  let { key, node, isOpen, tabindex }: { key: string; node: FolderNode; isOpen: boolean; tabindex: number } = $props();
  const source = $derived(Object.hasOwn(board.remotes, node.path.split("/")[0]) && node.path.split("/")[0]);
  const trouble = $derived(source === node.path && board.remotes[source]);
  const toList = $derived(source && isOpen && !board.remotes[source] && node.path);
  let menu: Menu;

  $effect(() => {
    if (toList) tree.listRemote(toList);
  });
</script>

<div class="line" role="presentation" data-place={key} oncontextmenu={(event) => menu.openAt(event)}>
  <button
    class="row name"
    data-line={key}
    {tabindex}
    aria-expanded={isOpen}
    onclick={() => tree.unfold(node.path, !isOpen)}
  >
    <ChevronRight class="chevron" />
    {#if source === node.path}<Server />{:else}<Folder />{/if}
    <span class="cut">{nameOf(node.path)}</span>
    {#if trouble}<span class="pill bad" title={trouble}>Offline</span>{/if}
    {#if !isOpen && node.open}<span class="quiet small">{node.open}<span class="unseen"> open</span></span>{/if}
    {#if !isOpen && node.waiting}<span class="pill waits">{node.waiting} waiting</span>{/if}
  </button>
  <button
    class="button icon add"
    {tabindex}
    aria-label="Add a todo in {node.path}"
    onclick={() => tree.startAdding(node.path)}
  >
    <Plus />
  </button>
  <Menu label="Menu of {node.path}" choices={filing.choicesIn(node.path)} {tabindex} bind:this={menu} />
</div>

<style>
  .name {
    padding-left: 5px;
    font-weight: 550;

    :global(svg) {
      color: var(--quiet);
    }

    :global(.chevron) {
      width: 14px;
      margin-right: -3px;
    }

    &[aria-expanded="true"] :global(.chevron) {
      rotate: 90deg;
    }
  }

  .small {
    flex: none;
    font-weight: 400;
  }

  .add {
    opacity: 0.55;
  }

  .line:is(:hover, :focus-within) .add {
    opacity: 1;
  }
</style>
