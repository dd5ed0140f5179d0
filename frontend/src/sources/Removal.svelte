<!-- @component Removes a source, after showing which todos need it. -->
<script lang="ts">
  import { api } from "../api/client";
  import { loading } from "../state/loading.svelte";
  import { href } from "../state/route.svelte";
  import Confirm from "../ui/Confirm.svelte";
  import Few from "../ui/Few.svelte";
  import Problem from "../ui/Problem.svelte";
  import { counted } from "../words";

  let { slug, onchange, onclose }: { slug: string; onchange: () => Promise<void>; onclose: () => void } = $props();
  const params = $derived({ path: { slug } });
  const needs = loading(() => api.GET("/api/sources/{slug}/needs", { params }));
</script>

<Confirm
  title="Remove @{slug}?"
  verb={needs.value?.length ? "Remove anyway" : "Remove"}
  work={() => api.DELETE("/api/sources/{slug}", { params }).finally(onchange)}
  isHeld={!needs.value && !needs.refusal}
  {onclose}
>
  {#if needs.value?.length}
    <div class="notice waits" role="status">
      <p><b>{counted(needs.value.length, "open todo")} will have to do without it:</b></p>
      <Few of={needs.value} first={8} key={({ id }) => id}>
        {#snippet item({ id, title, why })}<p><a href={href("tasks", id)}>{title}</a> ({why})</p>{/snippet}
      </Few>
    </div>
  {/if}
  <Problem of={needs.refusal} />
  <p>Tasks can no longer use it. What it points to is not touched.</p>
</Confirm>
