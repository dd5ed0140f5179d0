<script lang="ts">
  import { untrack } from "svelte";
  import type { Row } from "../api/schema";
  import Gate from "../gates/Gate.svelte";
  import Verdicts from "../results/Verdicts.svelte";
  import { OpenTask } from "../sheet/task.svelte";
  import { href } from "../state/route.svelte";
  import StatusMark from "../tasks/StatusMark.svelte";
  import Problem from "../ui/Problem.svelte";
  import { folderOf } from "../words";

  let { row }: { row: Row } = $props();
  const task = new OpenTask(untrack(() => row.id));
</script>

<article class="stack" aria-label={row.title}>
  <h2 class="row">
    <StatusMark status={row.status} step={row.step} />
    <a href={href("tasks", row.id)}>{row.title}</a>
    <span class="quiet small cut">{folderOf(row.path)}</span>
  </h2>
  <Problem of={row.problem} />
  {#if task.loaded.value}
    {#if task.view.waiting?.form === "result"}<Verdicts {task} />{/if}
    <Gate {task} />
  {/if}
</article>

<style>
  article {
    margin: 8px 0 10px;
  }

  a {
    color: inherit;
    font-size: 15px;
    text-decoration: none;

    &:hover {
      text-decoration: underline;
    }
  }

  span {
    font-weight: 400;
  }
</style>
