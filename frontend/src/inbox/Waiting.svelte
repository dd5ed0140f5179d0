<!-- @component The Inbox's open card. -->
<script lang="ts">
  import { untrack } from "svelte";
  import Gate from "../gates/Gate.svelte";
  import Verdicts from "../results/Verdicts.svelte";
  import { OpenTask } from "../sheet/task.svelte";
  import { board, type InboxCard } from "../state/board.svelte";
  import { within } from "../state/place";
  import { href } from "../state/route.svelte";
  import { attempt } from "../state/work.svelte";
  import Problem from "../ui/Problem.svelte";
  import { takeLostFocus } from "../ui/focus";
  import { folderOf } from "../words";
  import Failure from "./Failure.svelte";

  let { card }: { card: InboxCard } = $props();
  const task = untrack(() => new OpenTask(card.id, card.workspace));
  const workspace = $derived(board.summaryOf(card.workspace));

  const start = () => task.api.POST("/api/tasks/{id}/resume", { params: task.params, body: {} });
</script>

<article class="stack" aria-label={card.title}>
  <h2 class="row" tabindex="-1" {@attach takeLostFocus}>
    <a href={within(card.workspace, href("tasks", card.id))}>{card.title}</a>
    <span class="quiet small cut">{folderOf(card.path)}</span>
    <span class="pill cut" title={workspace?.root}>{workspace?.name}</span>
  </h2>
  <Problem of={card.problem ?? task.loaded.refusal} />
  {#if card.status === "queued"}
    <div><button class="button" onclick={() => attempt(start)}>Start anyway</button></div>
  {:else if task.loaded.value}
    {const hasFailed = $derived(task.view.status === "failed")}
    {#if hasFailed}<Failure {task} />{:else}<Gate {task} />{/if}
    {#if hasFailed || task.view.waiting?.form === "result"}<Verdicts {task} />{/if}
  {/if}
</article>

<style>
  article {
    gap: 14px;
    max-width: 860px;
    margin: 0 auto;
    padding: 16px clamp(10px, 3%, 24px) 24px;
  }

  h2 {
    align-items: baseline;
  }

  a {
    color: inherit;
    font-size: 17px;
    text-decoration: none;

    &:hover {
      text-decoration: underline;
    }
  }

  .pill {
    margin-left: auto;
  }

  span {
    flex: none;
    max-width: 25%;
    font-weight: 400;
  }
</style>
