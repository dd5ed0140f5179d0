<script lang="ts">
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import { untrack, type Snippet } from "svelte";
  import type { Changed } from "../api/schema";
  import Document from "../files/Document.svelte";
  import Media from "../files/Media.svelte";
  import { isDocument, mediaType } from "../files/media";
  import type { OpenTask } from "../sheet/task.svelte";
  import { fromRoot } from "../words";
  import ChangeDiff from "./ChangeDiff.svelte";

  interface Props {
    task: OpenTask;
    change: Changed;
    startsOpen: boolean;
    before: Snippet<[string[], string]>;
  }

  let { task, change, startsOpen, before }: Props = $props();
  let isOpen = $state(untrack(() => startsOpen));
  const tone = $derived({ created: "good", trashed: "bad" }[change.kind] ?? "");
</script>

{#snippet pages()}
  {#if isDocument(change.path) && change.kind !== "trashed"}
    <div class="padded">
      {#key change.version}<Document path={fromRoot(task.folder, change.path)} />{/key}
    </div>
  {/if}
{/snippet}

<div>
  <div class="row head">
    {@render before([change.path], change.path)}
    <span class="pill {tone}">{change.kind}</span>
    <span class="grow">
      {#if change.origin}<span class="quiet">{change.origin} →</span>{/if}
      {#if change.kind === "made folder"}{change.path}{:else}<a href={task.linkTo(change.path)}>{change.path}</a>{/if}
    </span>
    {#if change.version}
      <button
        class="button icon"
        aria-label="The change to {change.path}"
        aria-expanded={isOpen}
        onclick={() => (isOpen = !isOpen)}
      >
        <ChevronRight />
      </button>
    {/if}
  </div>
  {#if isOpen && change.version}
    {#if mediaType(change.path) && change.kind !== "trashed"}
      <div class="padded">
        {#key change.version}<Media path={fromRoot(task.folder, change.path)} />{/key}
      </div>
    {:else if change.kind === "created"}
      {@render pages()}
      <ChangeDiff {task} {change} />
    {:else}
      <ChangeDiff {task} {change} />
      {@render pages()}
    {/if}
  {/if}
</div>

<style>
  .head {
    min-height: 38px;
    padding: 2px 6px 2px 12px;
  }

  a {
    color: inherit;
    font-weight: 500;
    text-decoration: none;

    &:hover {
      text-decoration: underline;
    }
  }

  [aria-expanded="true"] :global(svg) {
    rotate: 90deg;
  }
</style>
