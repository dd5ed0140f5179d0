<script lang="ts">
  import { api } from "../api/client";
  import type { Changed } from "../api/schema";
  import type { OpenTask } from "../sheet/task.svelte";
  import { loading } from "../state/loading.svelte";
  import Problem from "../ui/Problem.svelte";
  import Diff from "./Diff.svelte";

  let { task, change }: { task: OpenTask; change: Changed } = $props();
  const diffs = loading(
    () => api.GET("/api/tasks/{id}/diff", { params: { ...task.params, query: { path: change.path } } }),
    () => change.version,
  );
  const text = $derived(diffs.value?.find(({ kind }) => kind === change.kind)?.diff);
</script>

{#if text}<Diff {text} />{:else}<Problem of={diffs.refusal} />{/if}
