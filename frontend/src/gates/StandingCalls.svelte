<!-- @component The reading calls that each occurrence of a routine may make unasked. -->
<script lang="ts">
  import type { OpenTask } from "../sheet/task.svelte";
  import { attempt } from "../state/work.svelte";
  import Call from "./Call.svelte";

  let { task }: { task: OpenTask } = $props();

  const revoke = (call: string) =>
    task.after(task.api.POST("/api/tasks/{id}/revoke", { params: { ...task.params, query: { call } } }));
</script>

<div class="stack card padded">
  <h3>Granted once in each occurrence</h3>
  {#each task.view.standing_calls ?? [] as call (call.id)}
    <Call call={call.request} hits={call.most_hits} />
    <div class="row">
      <button class="button" onclick={() => attempt(() => revoke(call.id))}>Revoke this call</button>
    </div>
  {/each}
</div>
