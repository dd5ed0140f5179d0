<!-- @component The dialog that asks for a file's name or place. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { api } from "../api/client";
  import { loading } from "../state/loading.svelte";
  import { attempt } from "../state/work.svelte";
  import Confirm from "../ui/Confirm.svelte";
  import { nameOf } from "../words";
  import { changes } from "./changes.svelte";
  import { fileActions, type Asking } from "./fileActions.svelte";
  import MoveTo from "./MoveTo.svelte";
  import { at, joined, noteHref, titleOf, UNLINKABLE } from "./paths";

  let { asking }: { asking: Asking } = $props();
  const { what, item } = untrack(() => asking);
  const shownName = item.is_folder ? nameOf(item.path) : titleOf(item.path);
  const ending = { note: ".md", canvas: ".canvas" }[what as string] ?? nameOf(item.path).slice(shownName.length);
  let name = $state(what === "rename" ? shownName : "");
  let template = $state("");
  const templates = loading<string[]>(async () =>
    what === "note" ? api.GET("/api/notes/templates", at(item.path)) : {},
  );

  async function work() {
    const typed = name.trim().toLowerCase().endsWith(ending.toLowerCase()) ? name.trim() : name.trim() + ending;
    if (what === "rename") return fileActions.rename(item.path, typed);
    if (what === "folder") return changes.after(api.POST("/api/notes/folder", at(item.path, { name: typed })));
    await changes.after(api.POST("/api/notes/file", at(item.path, { name: typed, template })));
    location.hash = noteHref(joined(item.path, typed), what === "note" ? Infinity : undefined);
  }

  const selectAll = (input: HTMLInputElement) => void setTimeout(() => (input.focus(), input.select()));
  const onclose = () => (fileActions.asking = undefined);
</script>

{#if what === "move"}
  <MoveTo
    name={shownName}
    path={item.path}
    move={(to) => attempt(() => fileActions.moveInto(item.path, to))}
    {onclose}
  />
{:else}
  <Confirm
    title={what === "rename" ? `Rename ${shownName}` : `New ${what}${item.path && ` in ${item.path}`}`}
    verb={what === "rename" ? "Rename" : "Create"}
    {work}
    {onclose}
  >
    <label class="field">Name <input required pattern=".*\S.*" bind:value={name} {@attach selectAll} /></label>
    {#if templates.value?.length}
      <label class="field">
        Template
        <select bind:value={template}>
          <option value="">None</option>
          {#each templates.value as path (path)}<option value={path}>{titleOf(path)}</option>{/each}
        </select>
      </label>
    {/if}
    {#if UNLINKABLE.test(name)}
      <p class="notice waits">No wikilink can lead to a name with # | ^ [ ] or a backtick.</p>
    {:else if what === "rename"}
      <p class="quiet small">Links to it are updated too.</p>
    {/if}
  </Confirm>
{/if}
