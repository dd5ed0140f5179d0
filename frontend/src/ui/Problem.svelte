<script lang="ts">
  import Ticked from "./Ticked.svelte";

  let { of }: { of?: { message: string } | string | null } = $props();
</script>

{#if of}
  <p class="notice bad" role="alert"><Ticked text={typeof of === "string" ? of : of.message} /></p>
{/if}
