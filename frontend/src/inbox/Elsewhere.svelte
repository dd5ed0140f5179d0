<!-- @component What the Inbox has no card for: the tasks of a workspace that is away, and those past another's first. -->
<script lang="ts">
  import { board } from "../state/board.svelte";
  import { here, within } from "../state/place";
  import { href } from "../state/route.svelte";
  import Few from "../ui/Few.svelte";
</script>

{#each board.workspaces as { id, name, is_away, waiting, cards } (id)}
  {#if is_away && cards.length}
    <section class="card padded stack" aria-label="{name} is away">
      <h2 class="row"><span class="cut">{name}</span><span class="pill">Away</span></h2>
      <p class="quiet">These tasks go on when the workspace returns:</p>
      <Few of={cards} first={5}>{#snippet item(card)}<p class="cut">{card.title}</p>{/snippet}</Few>
    </section>
  {:else if id !== here && waiting > cards.length}
    <p class="padded">
      <a href={within(id, href("inbox"))}>{(waiting - cards.length).toLocaleString("en")} more in {name}</a>
    </p>
  {/if}
{/each}

<style>
  section {
    margin-top: 12px;
  }
</style>
