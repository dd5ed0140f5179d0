<script lang="ts">
  import Ticked from "../ui/Ticked.svelte";
  import Refuse from "./Refuse.svelte";
  import type { GateProps } from "./decision.svelte";

  let { task, waiting, decision }: GateProps = $props();

  function accept() {
    const body = { gate: waiting.gate, digest: waiting.digest };
    decision.make(() => task.api.POST("/api/tasks/{id}/approve", { params: task.params, body }));
  }
</script>

<p class="typed"><Ticked text={waiting.message} /></p>
<Refuse {task} {waiting} {decision}>
  <button class="button primary" aria-disabled={decision.isHeld} onclick={accept}>Accept</button>
</Refuse>
