<!-- @component The tree, and beside it the task that is open. -->
<script lang="ts">
  import FolderPlus from "@lucide/svelte/icons/folder-plus";
  import ListTodo from "@lucide/svelte/icons/list-todo";
  import { untrack } from "svelte";
  import { board } from "../state/board.svelte";
  import { router } from "../state/route.svelte";
  import Empty from "../ui/Empty.svelte";
  import Screen from "../ui/Screen.svelte";
  import { folderOf } from "../words";
  import { filing } from "./filing.svelte";
  import Tree from "./Tree.svelte";
  import { tree } from "./tree.svelte";
  import WithSheet from "./WithSheet.svelte";

  const path = $derived(board.byId.get(router.now.item)?.path);

  $effect(() => {
    const shown = path;
    if (shown) untrack(() => tree.reveal((tree.cursor = `-${shown}`), folderOf(shown)));
  });

  function close() {
    const key = path ? `-${path}` : tree.cursor;
    router.go("tasks");
    tree.focus(key);
  }
</script>

<WithSheet onclose={close}>
  <Screen title="Tasks">
    {#snippet tools()}
      <label class="row quiet small"><input type="checkbox" bind:checked={tree.showsClosed.value} />Show done</label>
      <button class="button icon" title="New folder" aria-label="New folder" onclick={() => filing.askForFolder("")}>
        <FolderPlus />
      </button>
    {/snippet}
    <Tree />
    {#if !board.rows.size}
      <Empty icon={ListTodo} title="What needs doing?">
        Type a title above, or press + on the folder that it is about. Each todo is a Markdown file there. Do it
        yourself, or open it and hand it to the agent.
      </Empty>
    {/if}
  </Screen>
</WithSheet>
