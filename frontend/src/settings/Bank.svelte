<script lang="ts">
  import { api } from "../api/client";
  import { loading } from "../state/loading.svelte";
  import { Action } from "../state/work.svelte";
  import Confirm from "../ui/Confirm.svelte";
  import Problem from "../ui/Problem.svelte";
  import { submitted } from "../ui/focus";

  let typed = $state({ name: "", value: "" });
  let removing = $state<string>();
  const names = loading(() => api.GET("/api/bank"));
  const storing = new Action();

  async function store() {
    await api.PUT("/api/bank", { body: typed });
    typed = { name: "", value: "" };
    await names.load();
  }

  const remove = () => api.DELETE("/api/bank", { params: { query: { name: removing! } } }).finally(() => names.load());
</script>

{#each names.value ?? [] as name (name)}
  <p class="row padded">
    <span class="grow">{name}</span>
    <button class="button plain" aria-label="Remove {name}" onclick={() => (removing = name)}>Remove</button>
  </p>
{/each}
<form class="stack padded" onsubmit={submitted(() => storing.run(store))}>
  <div class="row">
    <input aria-label="Name" placeholder="Name, such as passport" autocomplete="off" required bind:value={typed.name} />
    <input
      type="password"
      aria-label="Value"
      placeholder="Value"
      autocomplete="off"
      required
      bind:value={typed.value}
    />
    <button class="button">Store</button>
  </div>
  <Problem of={storing.refusal ?? names.refusal} />
</form>

{#if removing}
  <Confirm title="Remove {removing}?" verb="Remove" work={remove} onclose={() => (removing = undefined)}>
    <p>Files that it was filled into keep it, so Fabr keeps it encrypted, only to go on masking it.</p>
  </Confirm>
{/if}
