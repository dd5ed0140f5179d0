<script lang="ts">
  import Plug from "@lucide/svelte/icons/plug";
  import Plus from "@lucide/svelte/icons/plus";
  import { api } from "../api/client";
  import { loading } from "../state/loading.svelte";
  import Empty from "../ui/Empty.svelte";
  import Problem from "../ui/Problem.svelte";
  import Screen from "../ui/Screen.svelte";
  import AddSource from "./AddSource.svelte";
  import Source from "./Source.svelte";

  let isAdding = $state(false);
  const sources = loading(() => api.GET("/api/sources"));
  const onchange = () => sources.load();
</script>

<svelte:window onfocus={onchange} />

<Screen title="Sources">
  {#snippet tools()}
    <button class="button primary" onclick={() => (isAdding = true)}><Plus />Add a source</button>
  {/snippet}
  <Problem of={sources.refusal} />
  {#if sources.value?.length}
    <p class="quiet">Name a source as <code>@name</code> in a todo's title or notes, and that task may use it.</p>
    <ul class="card divided">
      {#each sources.value as source (source.slug)}<Source {source} {onchange} />{/each}
    </ul>
  {:else if sources.value}
    <Empty icon={Plug} title="Give tasks more to work with">
      A task sees only its own folder. Add another folder, one on a server, or a service, and name it as
      <code>@name</code> in a todo.
    </Empty>
  {/if}
</Screen>

{#if isAdding}<AddSource onadded={onchange} onclose={() => (isAdding = false)} />{/if}
