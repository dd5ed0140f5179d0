<script lang="ts">
  import InboxIcon from "@lucide/svelte/icons/inbox";
  import { board } from "../state/board.svelte";
  import { href } from "../state/route.svelte";
  import Empty from "../ui/Empty.svelte";
  import Few from "../ui/Few.svelte";
  import Screen from "../ui/Screen.svelte";
  import { counted } from "../words";
  import Waiting from "./Waiting.svelte";

  // What arrives goes to the end, so that nothing is pushed away from under the pointer.
  let arrivals = new Map<string, number>();
  let arrived = 0;
  const rows = $derived.by(() => {
    arrivals = new Map(board.waiting.map(({ id }) => [id, arrivals.get(id) ?? arrived++]));
    return board.waiting.toSorted((a, b) => arrivals.get(a.id)! - arrivals.get(b.id)!);
  });
  const working = $derived([...board.rows.values()].filter(({ status }) => status === "working").length);
</script>

<Screen title="Inbox">
  {#snippet tools()}
    {#if working}<span class="pill busy">{counted(working, "task")} working</span>{/if}
  {/snippet}
  <Few of={rows} first={10} key={({ id }) => id}>{#snippet item(row)}<Waiting {row} />{/snippet}</Few>
  {#if !rows.length}
    <Empty icon={InboxIcon} title="Nothing is waiting for you">
      Questions, plans to approve and calls to grant arrive here, from every folder. To start one, open a todo in
      <a href={href("tasks")}>Tasks</a> and press Generate with AI.
    </Empty>
  {/if}
</Screen>
