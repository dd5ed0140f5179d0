<!-- @component Why a plan cannot be approved just now. -->
<script lang="ts">
  import type { OpenTask } from "../sheet/task.svelte";

  let { task }: { task: OpenTask } = $props();
</script>

{#if task.isEditingContract}
  <p class="notice">Save or discard your edit before you approve.</p>
{:else if !task.mayApprove}
  <div class="notice waits row wrap" role="alert">
    <span class="grow">The plan has changed since you opened it. Read it again before you approve.</span>
    <button class="button" onclick={() => task.markRead()}>I have read it</button>
  </div>
{/if}
