<!-- @component Approving a routine's occurrences in advance. -->
<script lang="ts">
  import type { OpenTask } from "../sheet/task.svelte";
  import Confirm from "../ui/Confirm.svelte";
  import { takeFocus } from "../ui/focus";

  let { task, gate }: { task: OpenTask; gate?: string } = $props();
  let isAsking = $state(false);
  let until = $state("");

  function approve() {
    const body = { gate, until, digest: task.readDigest! };
    return task.after(task.api.POST("/api/tasks/{id}/approve-standing", { params: task.params, body }));
  }
</script>

<button class="button" aria-disabled={!task.mayApprove} onclick={() => (isAsking = task.mayApprove)}>
  Approve each time…
</button>
{#if isAsking}
  <Confirm title="Approve each time" verb="Approve" work={approve} onclose={() => (isAsking = false)}>
    <p class="quiet">
      Each occurrence of this exact plan starts unasked. Outside calls still wait for your grant, even those that you
      granted each time before.
    </p>
    <label class="field">
      Until<input type="date" required max="9999-12-31" bind:value={until} {@attach takeFocus} />
    </label>
  </Confirm>
{/if}
