<!-- @component The switch that approves a folder's plans in advance. With no folder, one for each that has it on. -->
<script lang="ts">
  import { api } from "../api/client";
  import { loading } from "../state/loading.svelte";
  import { Action } from "../state/work.svelte";
  import Problem from "../ui/Problem.svelte";

  let { folder }: { folder?: string } = $props();
  const approved = loading(() => api.GET("/api/auto-approve"));
  const switching = new Action();
  const holds = (above: string) => !above || `${folder}/`.startsWith(`${above}/`);
  const shown = $derived(folder === undefined ? (approved.value ?? []) : [approved.value?.find(holds) ?? folder]);

  async function flip(folder: string, box: HTMLInputElement) {
    const body = { folder, on: box.checked };
    await switching.run(() => api.PUT("/api/auto-approve", { body }).finally(() => approved.load()));
    box.checked = !!approved.value?.includes(folder);
  }
</script>

{#each shown as name (name)}
  <label class="row small">
    <input
      type="checkbox"
      role="switch"
      checked={approved.value?.includes(name)}
      onchange={({ currentTarget }) => flip(name, currentTarget)}
    />
    Approve plans in advance for {name ? `“${name}”` : "the whole workspace"}
  </label>
{:else}
  <p class="quiet small">
    {approved.value ? "It is off everywhere." : ""} To turn it on for a folder, open one of that folder's todos.
  </p>
{/each}
<Problem of={switching.refusal ?? approved.refusal} />
