<!-- @component A button that shows one of the workspace's folders, and picks another. -->
<script lang="ts">
  import Folder from "@lucide/svelte/icons/folder";
  import { board } from "../state/board.svelte";
  import Picker from "./Picker.svelte";

  const EVERYWHERE = "Every folder";

  let { title, folder = $bindable() }: { title: string; folder: string } = $props();
  let isPicking = $state(false);
</script>

<button class="button" type="button" onclick={() => (isPicking = true)}>
  <Folder /><span class="cut">{folder || EVERYWHERE}</span>
</button>

{#if isPicking}
  <Picker
    {title}
    choices={["", ...board.folders].map((path) => ({
      label: path || EVERYWHERE,
      icon: Folder,
      take: () => (folder = path),
    }))}
    onclose={() => (isPicking = false)}
  />
{/if}
