<script lang="ts">
  import { api } from "../api/client";
  import { loading } from "../state/loading.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Markdown from "../ui/Markdown.svelte";
  import Problem from "../ui/Problem.svelte";

  let { slug, onclose }: { slug: string; onclose: () => void } = $props();
  let renewals = $state(0);
  const guide = loading(
    () => api.POST("/api/sources/{slug}/guide", { params: { path: { slug }, query: { again: renewals > 0 } } }),
    () => renewals,
  );
</script>

<Dialog title="What the agent is told of @{slug}" wide {onclose}>
  <Problem of={guide.refusal} />
  {#if guide.value}<Markdown {...guide.value} />{/if}
  <div class="row wrap">
    <button class="button" onclick={() => renewals++}>Generate it again</button>
    <span class="quiet small">Your edits to <code>sources/{slug}/guide.md</code> stay.</span>
  </div>
</Dialog>
