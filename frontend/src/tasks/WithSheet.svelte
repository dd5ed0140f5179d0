<!-- @component A list of todos, and beside it the task that is open. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Sheet from "../sheet/Sheet.svelte";
  import { board } from "../state/board.svelte";
  import { router } from "../state/route.svelte";
  import FileDrop from "./FileDrop.svelte";

  let { children, onclose }: { children: Snippet; onclose: () => void } = $props();
  const id = $derived(router.now.item);
  const path = $derived(board.byId.get(id)?.path);

  // A record whose frontmatter cannot be read gets a temporary id, so it is found by its path instead.
  let last = { id: "", path: "" };
  $effect(() => {
    const successor = !path && last.id === id && board.rows.get(last.path);
    if (path) last = { id, path };
    else if (successor && !successor.is_copy) router.go(router.now.screen, successor.id);
  });
</script>

<FileDrop />
<div class={["list", { behind: id }]}>{@render children()}</div>
{#if id}
  {#key id}<Sheet {id} {onclose} />{/key}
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
