<!-- @component The picker: open one of the home's workspaces, or add a folder as one. -->
<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import { api, got } from "../api/client";
  import type { Added } from "../api/schema";
  import FolderPicker from "../sources/FolderPicker.svelte";
  import { board } from "../state/board.svelte";
  import { addressOf, here } from "../state/place";
  import { Action } from "../state/work.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Problem from "../ui/Problem.svelte";
  import Ticked from "../ui/Ticked.svelte";
  import { submitted } from "../ui/focus";

  let { onclose }: { onclose: () => void } = $props();
  let isAdding = $state(false);
  let path = $state("");
  let added = $state.raw<Added>();
  const adding = new Action();

  async function add() {
    const made = await got(api.POST("/api/workspaces", { body: { path } }));
    if (made.notices.length) added = made;
    else location.assign(addressOf(made.id));
  }
</script>

<Dialog title={isAdding ? "Add a workspace" : "Workspaces"} {onclose}>
  {#if added}
    {#each added.notices as notice (notice)}<p class="notice waits typed"><Ticked text={notice} /></p>{/each}
    <div class="row"><a class="button primary" href={addressOf(added.id)}>Open it</a></div>
  {:else if isAdding}
    <form
      class="stack"
      onsubmit={submitted(() => adding.run(add))}
      {@attach (form) => form.querySelector("input")?.focus()}
    >
      <p class="quiet">Fabr puts a small <code>.fabr</code> folder in it, and changes nothing else.</p>
      <FolderPicker bind:path />
      <Problem of={adding.refusal} />
      <div class="row">
        <button class="button primary" aria-disabled={adding.busy}>Add and open</button>
        <button class="button" type="button" onclick={() => (isAdding = false)}>Back</button>
      </div>
    </form>
  {:else}
    <div class="card divided">
      {#each board.workspaces as { id, name, root, is_away } (id)}
        {const waiting = $derived(board.waitingIn(id))}
        <a class="row" href={addressOf(id)} aria-current={id === here}>
          <span class="grow"><b class="cut">{name}</b> <span class="quiet small root">{root}</span></span>
          {#if is_away}<span class="pill">Away</span>
          {:else if waiting}<span class="pill waits">{waiting} waiting</span>{/if}
        </a>
      {/each}
    </div>
    <div class="row"><button class="button" onclick={() => (isAdding = true)}><Plus />Add a workspace</button></div>
  {/if}
</Dialog>

<style>
  .card {
    overflow: hidden;
  }

  a.row {
    padding: 8px 12px;
    outline-offset: -2px;
    color: inherit;
    text-decoration: none;

    &:hover {
      background: var(--hover);
    }

    &[aria-current="true"] {
      box-shadow: inset 3px 0 var(--accent);
    }
  }

  b,
  .root {
    display: block;
    overflow-wrap: anywhere;
  }
</style>
