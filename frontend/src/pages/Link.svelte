<!-- @component A published copy's link, which is empty if the share server never confirmed the copy. -->
<script lang="ts">
  import { api } from "../api/client";
  import { toasts } from "../state/toasts.svelte";
  import { Action, attempt } from "../state/work.svelte";
  import Problem from "../ui/Problem.svelte";

  let { slug, url, onunpublished }: { slug: string; url: string; onunpublished: () => unknown } = $props();
  const ending = new Action();

  const copy = () => attempt(() => navigator.clipboard.writeText(url).then(() => toasts.show("The link is copied.")));
  const unpublish = (forget: boolean) =>
    ending.run(() =>
      api.DELETE("/api/pages/{slug}/share", { params: { path: { slug }, query: { forget } } }).then(onunpublished),
    );
</script>

<div class="row wrap">
  {#if url}
    <input aria-label="Link" readonly value={url} onfocus={({ currentTarget }) => currentTarget.select()} />
    <button class="button" onclick={copy}>Copy</button>
  {:else}
    <p class="quiet">There is no link yet, but the share server may hold a copy.</p>
  {/if}
  <button class="button" aria-disabled={ending.busy} onclick={() => unpublish(false)}>Unpublish</button>
</div>
<Problem of={ending.refusal} />
{#if ending.refusal?.code === "MayStillBePublished"}
  <div class="row wrap">
    <p class="quiet small">If the server is gone for good, forget the copy. You can then never take it down.</p>
    <button class="button" onclick={() => unpublish(true)}>Forget the copy</button>
  </div>
{/if}

<style>
  input,
  p {
    flex: 1 1 220px;
  }
</style>
