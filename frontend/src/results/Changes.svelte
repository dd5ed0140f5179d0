<!-- @component What the task changed, and taking all or some of it back. -->
<script lang="ts">
  import Redo2 from "@lucide/svelte/icons/redo-2";
  import Undo2 from "@lucide/svelte/icons/undo-2";
  import { SvelteSet } from "svelte/reactivity";
  import type { OpenTask } from "../sheet/task.svelte";
  import Few from "../ui/Few.svelte";
  import Change from "./Change.svelte";
  import Moves from "./Moves.svelte";
  import Reversal from "./Reversal.svelte";

  const UNFOLDED = 3;

  let { task }: { task: OpenTask } = $props();
  let reversing = $state<"undo" | "restore">();
  const ticked = new SvelteSet<string>();
  const changes = $derived(task.sheet.changes);
  const chosen = $derived(changes.map(({ path }) => path).filter((path) => ticked.has(path)));
  const moves = $derived(
    changes.flatMap(({ kind, path, origin }) => (kind === "moved" ? [{ path, origin: origin! }] : [])),
  );
  const others = $derived(changes.filter(({ kind }) => kind !== "moved"));
</script>

{#snippet tick(paths: string[], name: string)}
  {#if changes.length > 1}
    <input
      type="checkbox"
      aria-label="Choose {name}"
      bind:checked={
        () => paths.every((path) => ticked.has(path)),
        (wanted) => paths.forEach((path) => (wanted ? ticked.add(path) : ticked.delete(path)))
      }
    />
  {/if}
{/snippet}

{#if changes.length || task.sheet.can_restore}
  <div class="stack">
    <div class="row">
      <h3 class="label grow">Changes</h3>
      {#if task.sheet.can_restore}
        <button class="button" onclick={() => (reversing = "restore")}><Redo2 />Restore</button>
      {/if}
      {#if changes.length || task.sheet.commits.length}
        <button class="button" onclick={() => (reversing = "undo")}>
          <Undo2 />{chosen.length ? `Undo ${chosen.length}` : "Undo all"}
        </button>
      {/if}
    </div>
    {#if changes.length}
      <div class="card divided">
        <Few of={others} first={30} key={({ kind, path }) => `${kind} ${path}`}>
          {#snippet item(change, index)}<Change {task} {change} startsOpen={index < UNFOLDED} before={tick} />{/snippet}
        </Few>
        {#if moves.length}<Moves {moves} before={tick} />{/if}
      </div>
    {:else}
      <p class="quiet">All of this task's changes are undone.</p>
    {/if}
    {#each task.sheet.commits as { id, branch } (id)}
      <p>Committed <code>{id.slice(0, 10)}</code> on the branch <code>{branch}</code></p>
    {/each}
  </div>
{/if}
{#if reversing}
  <Reversal
    {task}
    verb={reversing}
    paths={reversing === "undo" ? chosen : []}
    onclose={() => (reversing = undefined)}
  />
{/if}

<style>
  .card {
    overflow: hidden;
  }
</style>
