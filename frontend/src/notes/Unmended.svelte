<!-- @component The files whose links the last move could not mend, if there are any. -->
<script lang="ts">
  import Dialog from "../ui/Dialog.svelte";
  import { filing } from "./filing.svelte";
</script>

{#if filing.left}
  <Dialog title="Some links may be broken" onclose={() => (filing.left = undefined)}>
    <p>The move is made. Any links in these files were left as they are.</p>
    <ul>
      {#each Object.entries(filing.left) as [path, why] (path)}<li><b>{path}</b>, because {why}.</li>{/each}
    </ul>
  </Dialog>
{/if}
