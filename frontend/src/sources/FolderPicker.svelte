<!-- @component A folder on Fabr's machine. The browser's own picker would not tell its path. -->
<script lang="ts">
  import CornerLeftUp from "@lucide/svelte/icons/corner-left-up";
  import Folder from "@lucide/svelte/icons/folder";
  import { api } from "../api/client";
  import { loading } from "../state/loading.svelte";

  let { path = $bindable() }: { path: string } = $props();
  let list: HTMLElement;
  // While a path is half typed, the last folder that could be listed stays.
  const here = loading(
    () => api.GET("/api/machine/folders", { params: { query: { path } } }),
    () => path,
  );

  function enter(folder: string) {
    path = folder;
    list.focus();
  }
</script>

<label class="field">Folder<input required placeholder="Type a path, or choose below" bind:value={path} /></label>
<div class="card" role="group" tabindex="-1" aria-label="Folders in {here.value?.path}" bind:this={list}>
  {#if here.value}
    {const { path: listed, parent, folders } = $derived(here.value)}
    {#if parent}
      <button class="row quiet" type="button" onclick={() => enter(parent)}><CornerLeftUp />Up to {parent}</button>
    {/if}
    {#each folders as name (name)}
      <button class="row" type="button" onclick={() => enter(`${parent ? listed : ""}/${name}`)}>
        <Folder />{name}
      </button>
    {/each}
  {/if}
</div>

<style>
  .card {
    height: 200px;
    padding: 4px;
    overflow-y: auto;
  }

  button {
    width: 100%;
    padding: 4px 8px;
    border-radius: 5px;
    outline-offset: -2px;

    &:hover {
      background: var(--hover);
    }

    :global(svg) {
      color: var(--quiet);
    }
  }
</style>
