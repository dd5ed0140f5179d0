<script lang="ts">
  import { api } from "../api/client";
  import { draft } from "../state/kept.svelte";
  import { Action } from "../state/work.svelte";
  import { submitted } from "../ui/focus";
  import Problem from "../ui/Problem.svelte";

  let { day, label }: { day: string; label: string } = $props();
  const title = $derived(draft("due", day));
  const action = new Action();

  async function add() {
    if (await action.run(() => api.POST("/api/tasks", { body: { title: title.value, due: day } }))) title.value = "";
  }
</script>

<form onsubmit={submitted(add)}><input aria-label={label} placeholder={label} bind:value={title.value} /></form>
<Problem of={action.refusal} />
