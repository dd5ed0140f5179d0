<script lang="ts">
  import { api } from "../api/client";
  import Refuse from "./Refuse.svelte";
  import type { GateProps } from "./decision.svelte";

  let { task, waiting, decision }: GateProps = $props();

  function accept() {
    const body = { gate: waiting.gate, digest: waiting.digest };
    decision.make(() => api.POST("/api/tasks/{id}/approve", { params: task.params, body }));
  }
</script>

<p>The checker could not settle every assertion. Accept the result as it is, or send it back.</p>
<Refuse {task} {waiting} {decision}>
  <button class="button primary" aria-disabled={decision.isHeld} onclick={accept}>Accept</button>
</Refuse>
