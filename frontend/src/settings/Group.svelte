<script lang="ts">
  import type { Snippet } from "svelte";

  let { title, about, children }: { title: string; about?: string; children: Snippet } = $props();
</script>

<section aria-label={title}>
  <h2>{title}</h2>
  {#if about}<p class="quiet small">{about}</p>{/if}
  <div class="card divided">{@render children()}</div>
</section>

<style>
  section {
    margin: 6px 0;
  }

  .card {
    margin-top: 8px;
  }
</style>
