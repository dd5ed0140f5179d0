<script lang="ts">
  import InboxIcon from "@lucide/svelte/icons/inbox";
  import { board, type InboxCard } from "../state/board.svelte";
  import { here, within } from "../state/place";
  import { href } from "../state/route.svelte";
  import Empty from "../ui/Empty.svelte";
  import Few from "../ui/Few.svelte";
  import Screen from "../ui/Screen.svelte";
  import { counted } from "../words";
  import Waiting from "./Waiting.svelte";

  // A copy of a workspace has todos with the same ids.
  const key = ({ workspace, id }: InboxCard) => `${workspace} ${id}`;

  // What arrives goes to the end, so that nothing is pushed away from under the pointer.
  let arrivals = new Map<string, number>();
  let arrived = 0;
  const cards = $derived.by(() => {
    arrivals = new Map(board.inbox.map((card) => [key(card), arrivals.get(key(card)) ?? arrived++]));
    return board.inbox.toSorted((a, b) => arrivals.get(key(a))! - arrivals.get(key(b))!);
  });
  const working = $derived(board.workspaces.reduce((sum, { working }) => sum + working, 0));
</script>

<Screen title="Inbox">
  {#snippet tools()}
    {#if working}<span class="pill busy">{counted(working, "task")} working</span>{/if}
  {/snippet}
  <Few of={cards} first={10} {key}>{#snippet item(card)}<Waiting {card} />{/snippet}</Few>
  {#if !cards.length}
    <Empty icon={InboxIcon} title="Nothing is waiting for you">
      Questions, plans to approve and calls to grant arrive here, from every workspace. To start one, open a todo in
      <a href={href("tasks")}>Tasks</a> and press Generate with AI.
    </Empty>
  {/if}
  {#each board.workspaces as { id, name, is_away, waiting, cards } (id)}
    {#if is_away && cards.length}
      <section class="card padded stack" aria-label="{name} is away">
        <h2 class="row"><span class="cut">{name}</span><span class="pill">Away</span></h2>
        <p class="quiet">These tasks go on when the workspace returns:</p>
        <Few of={cards} first={5}>{#snippet item(card)}<p class="cut">{card.title}</p>{/snippet}</Few>
      </section>
    {:else if id !== here && waiting > cards.length}
      <p><a href={within(id, href("inbox"))}>{waiting - cards.length} more in {name}</a></p>
    {/if}
  {/each}
</Screen>
