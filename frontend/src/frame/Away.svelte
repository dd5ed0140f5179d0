<!-- @component What stands in for the screens of a workspace that is away. -->
<script lang="ts">
  import Unplug from "@lucide/svelte/icons/unplug";
  import { board } from "../state/board.svelte";
  import { palette } from "../state/palette.svelte";
  import Empty from "../ui/Empty.svelte";
  import Screen from "../ui/Screen.svelte";
</script>

<Screen title="Away">
  <Empty icon={Unplug} title="This workspace is away">
    It is not at <code>{board.workspace?.root}</code> now. Its tasks go on, and this page comes back, when it returns.
    If you moved it, add it from its new place.
    {#snippet action()}
      <button class="button" onclick={() => (palette.shows = "workspaces")}>Open another workspace</button>
    {/snippet}
  </Empty>
</Screen>

<style>
  code {
    overflow-wrap: anywhere;
  }
</style>
