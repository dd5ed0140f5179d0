<!-- @component An outside call, with its arguments exactly as they would be sent. -->
<script lang="ts">
  import type { Request } from "../api/schema";

  let { call, hits, caution }: { call: Request; hits?: number | null; caution?: string } = $props();
</script>

<div class="stack grow">
  <p><b>{call.tool}</b> to {call.destination}</p>
  {#if call.arguments}<pre class="notice">{call.arguments}</pre>{/if}
  <p class="quiet small">{call.effect}</p>
  {#if hits}<p>The agent may then read up to {hits} of its hits without asking.</p>{/if}
  {#if caution}<p class="notice waits">{caution}</p>{/if}
</div>

<style>
  div {
    gap: 5px;
  }

  pre {
    font-size: 12.5px;
  }
</style>
