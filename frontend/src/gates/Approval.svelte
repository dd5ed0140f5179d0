<script lang="ts">
  import { api } from "../api/client";
  import Ticked from "../ui/Ticked.svelte";
  import Contract from "./Contract.svelte";
  import Refuse from "./Refuse.svelte";
  import Standing from "./Standing.svelte";
  import type { GateProps } from "./decision.svelte";

  let { task, waiting, decision }: GateProps = $props();
  const terms = $derived(task.sheet.terms);

  function approve() {
    const body = { gate: waiting.gate, digest: task.readDigest! };
    if (task.mayApprove) decision.make(() => api.POST("/api/tasks/{id}/approve", { params: task.params, body }));
  }
</script>

{#if waiting.message}<p class={["notice", { bad: !terms }]}><Ticked text={waiting.message} /></p>{/if}
{#if terms}<Contract {task} {terms} />{/if}
<Refuse {task} {waiting} {decision}>
  {#if terms}
    <button class="button primary" aria-disabled={decision.isHeld || !task.mayApprove} onclick={approve}>
      Approve
    </button>
    {#if task.view.repeat && !terms.added_writes.length}<Standing {task} gate={waiting.gate} />{/if}
  {/if}
</Refuse>
