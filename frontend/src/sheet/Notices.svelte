<script lang="ts">
  import { href } from "../state/route.svelte";
  import Problem from "../ui/Problem.svelte";
  import type { OpenTask } from "./task.svelte";

  let { task }: { task: OpenTask } = $props();
</script>

{#if task.view.offline}<p class="notice waits">Its host is offline. This is how it was last seen.</p>{/if}
<Problem of={task.view.problem} />
{#if task.view.elsewhere}
  <p class="notice">It runs on {task.view.elsewhere.split("/")[0]}, or in another copy of this folder.</p>
{/if}
{#each task.view.copies ?? [] as copy (copy)}
  <p class="notice waits">
    There is a copy, which never runs: <a href={href("file", copy)}>{copy}</a>. Merge what you need, and delete it.
  </p>
{/each}
