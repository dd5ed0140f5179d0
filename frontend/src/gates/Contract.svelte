<!-- @component What an approval would bind: what will happen, its limits, and then the rest word for word. -->
<script lang="ts">
  import { onMount } from "svelte";
  import type { Terms } from "../api/schema";
  import Section from "../sheet/Section.svelte";
  import type { OpenTask } from "../sheet/task.svelte";
  import Few from "../ui/Few.svelte";
  import Ticked from "../ui/Ticked.svelte";
  import { dollars } from "../words";
  import Prepared from "./Prepared.svelte";

  let { task, terms }: { task: OpenTask; terms: Terms } = $props();
  const sources = $derived(Object.entries(terms.sources));
  const skills = $derived(Object.entries(terms.skills));
  const needs = $derived(terms.requires.filter((name) => name !== "files"));

  function meaning(pattern: string): string {
    if (pattern.startsWith("page:")) return "a page, with its data";
    if (pattern.startsWith("new-todos:")) return "it may add that many todos, which start nothing";
    if (pattern === "**") return `everything in ${task.folder || "the workspace"}`;
    return pattern.endsWith("/**") ? "all below it" : "";
  }

  onMount(() => task.markShown());
</script>

{#if terms.goal}<p class="goal typed"><Ticked text={terms.goal} /></p>{/if}
<Prepared {task} {terms} />
<dl>
  <dt>May change</dt>
  <dd class="row wrap">
    {#each terms.writes as pattern, index (index)}
      <span>
        <code>{pattern}</code>
        <span class="quiet small">{meaning(pattern)}</span>
        {#if terms.added_writes.includes(pattern)}<span class="pill waits">New</span>{/if}
      </span>
    {:else}
      Nothing: it only reads
    {/each}
  </dd>
  {#if terms.other_folders.length}
    <dt>Outside its folder</dt>
    <dd>
      {#each terms.other_folders as other, index (index)}
        <p>
          <span class="pill waits">{other.may_change ? "Read and change" : "Read"}</span>
          {#if other.path}<code>{other.path}</code>{:else}The whole workspace{/if}
          {#if other.may_change}<span class="quiet small">changes only as listed above</span>{/if}
        </p>
      {/each}
    </dd>
  {/if}
  {#if terms.updates_links}
    <dt>Links</dt>
    <dd>
      If it moves a file, the links to it are updated, in other {terms.updates_settings
        ? "notes, pages and the vault's settings"
        : "notes"} too
    </dd>
  {/if}
  <dt>Needs</dt>
  <dd>{needs.join(", ") || "Only the files"}</dd>
  {#if sources.length}
    <dt>Sources</dt>
    <dd>
      {#each sources as [slug, place] (slug)}<p>@{slug} is <code>{place}</code></p>{/each}
    </dd>
  {/if}
  {#if skills.length}
    <dt>Skills</dt>
    <dd>
      {#each skills as [name, pin] (name)}<p>{name} is <code>{pin.place}</code></p>{/each}
    </dd>
  {/if}
  {#if terms.checks.length}
    <dt>Checked by</dt>
    <dd class="row wrap">
      {#each terms.checks as command, index (index)}<code>{command}</code>{/each}
    </dd>
  {/if}
  {#if terms.commit}
    <dt>Commits</dt>
    <dd>
      <q class="typed">{terms.commit.message}</q> on the new branch <code>{terms.commit.branch}</code>
      <span class="quiet small">after the check, and never pushed</span>
    </dd>
  {/if}
  <dt>May spend</dt>
  <dd>
    {dollars(terms.budget_usd)} <span class="quiet small">in all; {dollars(task.view.spent_usd ?? 0)} so far</span>
  </dd>
  <dt>Remembers</dt>
  <dd>
    <Few of={task.sheet.recalled} first={4}>
      {#snippet item(said)}
        <p>
          <q>{said.text}</q>
          <span class="quiet small">{said.kind === "remember" ? "Rule" : said.question || said.day}</span>
        </p>
      {/snippet}
    </Few>
    {#if !task.sheet.recalled.length}None of your earlier words{/if}
  </dd>
</dl>
<Section {task} part="Definition" worded={terms.definition} />
<Section {task} part="Plan" worded={terms.plan} />

<style>
  .goal {
    font-size: 15px;
    font-weight: 550;
  }

  dl {
    display: grid;
    grid-template-columns: max-content 1fr;
    gap: 7px 18px;
    align-items: baseline;
    padding-bottom: 14px;
    border-bottom: 1px solid var(--line);
  }

  dt {
    color: var(--quiet);
    font-size: 13px;
  }

  dd.row {
    gap: 2px 8px;
  }
</style>
