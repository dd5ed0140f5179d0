<script lang="ts">
  import { untrack } from "svelte";
  import Gate from "../gates/Gate.svelte";
  import Verdicts from "../results/Verdicts.svelte";
  import { OpenTask } from "../sheet/task.svelte";
  import { board, type InboxCard } from "../state/board.svelte";
  import { within } from "../state/place";
  import { href } from "../state/route.svelte";
  import StatusMark from "../tasks/StatusMark.svelte";
  import Problem from "../ui/Problem.svelte";
  import { folderOf } from "../words";

  let { card }: { card: InboxCard } = $props();
  const task = untrack(() => new OpenTask(card.id, card.workspace));
  const workspace = $derived(board.summaryOf(card.workspace));
</script>

<article class="stack" aria-label={card.title}>
  <h2 class="row">
    <StatusMark status={card.status} step={card.step} />
    <a href={within(card.workspace, href("tasks", card.id))}>{card.title}</a>
    <span class="quiet small cut grow">{folderOf(card.path)}</span>
    <span class="pill" title={workspace?.root}><span class="cut">{workspace?.name}</span></span>
  </h2>
  <Problem of={card.problem} />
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

  .pill {
    max-width: 40%;
  }

  span {
    font-weight: 400;
  }
</style>
