<script lang="ts">
  import Cloud from "@lucide/svelte/icons/cloud";
  import Folder from "@lucide/svelte/icons/folder";
  import Server from "@lucide/svelte/icons/server";
  import { api } from "../api/client";
  import type { SourceView } from "../api/schema";
  import SetKey from "../settings/SetKey.svelte";
  import { attempt } from "../state/work.svelte";
  import Confirm from "../ui/Confirm.svelte";
  import Ticked from "../ui/Ticked.svelte";
  import Folders from "./Folders.svelte";
  import Guide from "./Guide.svelte";
  import Removal from "./Removal.svelte";
  import { logIn } from "./login";

  let { source, onchange }: { source: SourceView; onchange: () => Promise<void> } = $props();
  let shows = $state<"folders" | "guide" | "key" | "remove">();
  let approving = $state.raw<SourceView>();
  const params = $derived({ path: { slug: source.slug } });
  const Icon = $derived(source.type === "local" ? Folder : source.type === "ssh" ? Server : Cloud);
  const needsApproval = $derived(source.path && !(source.approved && source.patterns_approved));
  const onclose = () => (shows = approving = undefined);

  function approve({ path = null, patterns = [] }: SourceView) {
    return api.POST("/api/sources/{slug}/approve", { params, body: { path, patterns } }).finally(onchange);
  }
</script>

<li class="stack padded" aria-label="@{source.slug}">
  <div class="row wrap">
    <Icon class="quiet" />
    <div class="name">
      <b>@{source.slug}</b>
      <span class="pill">{source.format === "filesystem" ? "folder" : source.format || source.type}</span>
      <p class="quiet small">{source.path}</p>
      {#if source.on_for?.length}
        <p class="quiet small">On for {source.on_for.map((folder) => folder || "every folder").join(", ")}</p>
      {/if}
    </div>
    <div class="row wrap">
      {#if needsApproval}
        <button class="button primary" onclick={() => (approving = source)}>Approve…</button>
      {:else}
        {#if source.login === "oauth"}<button class="button" onclick={() => attempt(() => logIn(source.slug))}>
            Log in
          </button>{/if}
        {#if source.login === "key"}<button class="button" onclick={() => (shows = "key")}>Set its key</button>{/if}
        <button class="button plain" onclick={() => (shows = "folders")}>Folders</button>
        <button class="button plain" onclick={() => (shows = "guide")}>Guide</button>
      {/if}
      <button class="button plain" onclick={() => (shows = "remove")}>Remove</button>
    </div>
  </div>
  {#if needsApproval}
    <p class="notice waits">It is new or has changed, and no task can use that until you approve it on this machine.</p>
  {:else if source.problem}
    <p class="notice waits"><Ticked text={source.problem} /></p>
  {/if}
</li>

{#if approving}
  <Confirm title="Let tasks use @{source.slug}?" verb="Approve" work={() => approve(approving!)} {onclose}>
    <p><code>{approving.path}</code></p>
    {#each Object.entries(approving.env ?? {}) as [name, value] (name)}
      <p>With the variable <code>{name}={value}</code></p>
    {/each}
    {#if approving.cwd}<p>It starts in <code>{approving.cwd}</code></p>{/if}
    {#if approving.changed_by_tasks?.length}
      <p>It runs with all your rights, and tasks have changed files that it could run. Read them first.</p>
      {#each approving.changed_by_tasks as path (path)}<p><code>{path}</code></p>{/each}
    {/if}
    {#each approving.patterns ?? [] as pattern, index (index)}<p>
        They may run, read-only: <code>{pattern}</code>
      </p>{/each}
  </Confirm>
{:else if shows === "folders"}
  <Folders {source} {onchange} {onclose} />
{:else if shows === "guide"}
  <Guide slug={source.slug} {onclose} />
{:else if shows === "key"}
  <SetKey name="@{source.slug}" onset={onchange} {onclose} />
{:else if shows === "remove"}
  <Removal slug={source.slug} {onchange} {onclose} />
{/if}

<style>
  .name {
    flex: 1 1 150px;
    margin-left: 4px;
  }
</style>
