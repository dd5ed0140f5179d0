<script lang="ts">
  import { api } from "../api/client";
  import { loading } from "../state/loading.svelte";
  import { attempt } from "../state/work.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import { once } from "../ui/once";
  import Problem from "../ui/Problem.svelte";
  import { moment } from "../words";
  import { changes } from "./changes.svelte";
  import { restore } from "./fileActions.svelte";

  let { onclose }: { onclose: () => void } = $props();
  const trashed = loading(
    () => api.GET("/api/notes/trash"),
    () => changes.count,
  );
</script>

<Dialog title="Trash" wide {onclose}>
  <Problem of={trashed.refusal} />
  {#each trashed.value ?? [] as { id, path, at, by, as_copy } (id)}
    <div class="row">
      <span class="grow">{path}</span>
      <span class="quiet small">{moment(at)}, by {by}</span>
      <button
        class="button plain"
        aria-label="Restore {as_copy ? 'a copy of ' : ''}{path}"
        onclick={once(() => attempt(() => restore(id)))}
      >
        {as_copy ? "Restore a copy" : "Restore"}
      </button>
    </div>
  {:else}
    {#if trashed.value}<p class="quiet">It is empty. What you or the agent trash can be restored from here.</p>{/if}
  {/each}
</Dialog>
