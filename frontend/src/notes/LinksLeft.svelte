<!-- @component The files whose links the last move could not update, if there are any. -->
<script lang="ts">
  import Dialog from "../ui/Dialog.svelte";
  import { fileActions } from "./fileActions.svelte";
</script>

{#if fileActions.left}
  <Dialog title="Some links may be broken" onclose={() => (fileActions.left = undefined)}>
    <p>The move is made. Any links in these files were left as they are.</p>
    <ul>
      {#each Object.entries(fileActions.left) as [path, why] (path)}<li><b>{path}</b>, because {why}.</li>{/each}
    </ul>
  </Dialog>
{/if}
