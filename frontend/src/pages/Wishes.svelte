<!-- @component What a page asks to be allowed. The page cannot open the dialog, nor change it once it is open. -->
<script lang="ts">
  import Confirm from "../ui/Confirm.svelte";
  import { counted } from "../words";
  import type { Bridge, Wish } from "./bridge.svelte";
  import Notice from "./Notice.svelte";
  import Terms from "./Terms.svelte";

  let { bridge }: { bridge: Bridge } = $props();
  let reviewed = $state.raw<Wish[]>();
  let leftOut = $state<boolean[]>([]);

  const capabilities = (wishes: Wish[]) => counted(wishes.length, "capability", "capabilities");
  const review = (wishes: Wish[]) => ([reviewed, leftOut] = [wishes, []]);
  const approve = () => bridge.approve(reviewed!.filter((_, index) => !leftOut[index]));
</script>

{#if bridge.wishes.length}
  <Notice words="This page asks for {capabilities(bridge.wishes)}." tone="waits">
    <button class="button" onclick={() => review(bridge.wishes)}>Review…</button>
    <button class="button" onclick={() => bridge.decline()}>Decline</button>
  </Notice>
{:else}
  <Notice words="You declined {capabilities(bridge.declined)}, so parts of this page may not work." tone="quiet">
    <button class="button" onclick={() => review(bridge.declined)}>Review again…</button>
  </Notice>
{/if}

{#if reviewed}
  <Confirm title="Allow this page?" verb="Approve" work={approve} onclose={() => (reviewed = undefined)}>
    {#each reviewed as { review, description }, index (review.pin)}
      <div class="row wish">
        <input
          type="checkbox"
          aria-label={review.does}
          bind:checked={() => !leftOut[index], (wanted) => (leftOut[index] = !wanted)}
        />
        <Terms {review} {description} />
      </div>
    {/each}
    <p class="quiet small">
      An approval lasts 30 days, and ends if the page changes. You can remove it in the page's menu.
    </p>
  </Confirm>
{/if}

<style>
  .wish {
    align-items: baseline;
  }
</style>
