<script lang="ts">
  import type { Review } from "../api/schema";

  let { review, description = "" }: { review: Review; description?: string } = $props();
</script>

<div class="stack grow">
  <b>{review.does}</b>
  <p>{review.reach}</p>
  {#if description}<p class="quiet small">The page says: <q>{description}</q></p>{/if}
  {#if review.code !== null}<pre class="notice">{review.code}</pre>{/if}
</div>

<style>
  div {
    gap: 5px;
  }

  pre {
    font-size: 12px;
  }
</style>
