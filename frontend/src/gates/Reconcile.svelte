<script lang="ts">
  import type { GateProps } from "./decision.svelte";

  let { task, waiting, decision }: GateProps = $props();
  const note = $derived(task.draft("note"));

  async function say(happened: boolean) {
    const [typed, body] = [note, { gate: waiting.gate, happened, note: note.value }];
    if (await decision.make(() => task.api.POST("/api/tasks/{id}/reconcile", { params: task.params, body })))
      typed.value = "";
  }
</script>

<p class="typed">{waiting.message}</p>
<p class="quiet small">Fabr never sends a call twice. Look at the service, and say what you find.</p>
<label class="field">What you found (optional)<textarea rows="1" bind:value={note.value}></textarea></label>
<div class="row wrap">
  <button class="button" aria-disabled={decision.isHeld} onclick={() => say(true)}>It happened</button>
  <button class="button" aria-disabled={decision.isHeld} onclick={() => say(false)}>It did not happen</button>
</div>
