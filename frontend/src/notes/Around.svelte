<!-- @component What leads to a file: the notes that link to it, and the tasks that changed it. -->
<script lang="ts">
  import Sparkles from "@lucide/svelte/icons/sparkles";
  import { api } from "../api/client";
  import { loading } from "../state/loading.svelte";
  import { href } from "../state/route.svelte";
  import Few from "../ui/Few.svelte";
  import Problem from "../ui/Problem.svelte";
  import { counted } from "../words";
  import { changes } from "./changes.svelte";
  import Hit from "./Hit.svelte";
  import { at } from "./paths";

  let { path }: { path: string } = $props();
  const around = loading(
    () => api.GET("/api/notes/around", at(path)),
    () => changes.count,
  );
</script>

<Problem of={around.refusal} />
{#if around.value}
  {const { backlinks, tasks } = $derived(around.value)}
  {#if tasks.length}
    <section class="stack" aria-label="Tasks that changed it">
      <h2 class="label">Changed by {counted(tasks.length, "task")}</h2>
      <Few of={tasks} first={3}>
        {#snippet item({ id, title })}<a class="row" href={href("tasks", id)}><Sparkles />{title}</a>{/snippet}
      </Few>
    </section>
  {/if}
  <section class="stack" aria-label="Backlinks">
    <h2 class="label">
      {backlinks.length ? `Linked from ${counted(backlinks.length, "note")}` : "No note links here"}
    </h2>
    <Few of={backlinks} first={10}>
      {#snippet item(hit)}<Hit {hit} />{/snippet}
    </Few>
  </section>
{/if}

<style>
  section {
    gap: 6px;
    padding-top: 14px;
    border-top: 1px solid var(--line);
  }
</style>
