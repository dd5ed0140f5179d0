<script lang="ts">
  import { router } from "../state/route.svelte";
  import Library from "./Library.svelte";
  import Page from "./Page.svelte";

  const slug = $derived(router.now.item);
</script>

{#if slug}
  {#key slug}<Page {slug} />{/key}
{:else}
  <Library />
{/if}
