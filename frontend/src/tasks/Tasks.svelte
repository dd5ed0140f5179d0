<!-- @component The tree, and beside it the task that is open. -->
<script lang="ts">
  import ListTodo from "@lucide/svelte/icons/list-todo";
  import { untrack } from "svelte";
  import Sheet from "../sheet/Sheet.svelte";
  import { board } from "../state/board.svelte";
  import { router } from "../state/route.svelte";
  import Empty from "../ui/Empty.svelte";
  import Screen from "../ui/Screen.svelte";
  import { folderOf } from "../words";
  import Tree from "./Tree.svelte";
  import { tree } from "./tree.svelte";

  const id = $derived(router.now.item);
  const path = $derived(board.byId.get(id)?.path);

  $effect(() => {
    const shown = path;
    if (shown) untrack(() => tree.reveal((tree.cursor = `-${shown}`), folderOf(shown)));
  });

  // A record whose frontmatter cannot be read gets a temporary id, so it is found by its path instead.
  let last = { id: "", path: "" };
  $effect(() => {
    const successor = !path && last.id === id && board.rows.get(last.path);
    if (path) last = { id, path };
    else if (successor && !successor.is_copy) router.go("tasks", successor.id);
  });

  function close() {
    const key = path ? `-${path}` : tree.cursor;
    router.go("tasks");
    tree.focus(key);
  }
</script>

<div class={["list", { behind: id }]}>
  <Screen title="Tasks">
    {#snippet tools()}
      <label class="row quiet small"><input type="checkbox" bind:checked={tree.showsClosed.value} />Show done</label>
    {/snippet}
    <Tree />
    {#if !board.rows.size}
      <Empty icon={ListTodo} title="What needs doing?">
        Type a title above, or press + on the folder that it is about. Each todo is a Markdown file there. Do it
        yourself, or open it and hand it to the agent.
      </Empty>
    {/if}
  </Screen>
</div>
{#if id}
  {#key id}<Sheet {id} onclose={close} />{/key}
{/if}

<style>
  .list {
    display: flex;
    flex: 1;
  }

  .behind {
    flex: 0 0 clamp(340px, 38%, 560px);
    border-right: 1px solid var(--line);
  }

  @media (width < 1080px) {
    .behind {
      display: none;
    }
  }
</style>
