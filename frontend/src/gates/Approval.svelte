<script lang="ts">
  import Ticked from "../ui/Ticked.svelte";
  import Contract from "./Contract.svelte";
  import Footer from "./Footer.svelte";
  import Refuse from "./Refuse.svelte";
  import Standing from "./Standing.svelte";
  import Unread from "./Unread.svelte";
  import type { GateProps } from "./decision.svelte";

  let { task, waiting, decision }: GateProps = $props();
  const terms = $derived(task.sheet.terms);
  const offered = $derived(waiting.addresses ?? []);
  const ticked = $derived(task.choice<string[]>("addresses", []));

  function approve() {
    const [params, gate] = [task.params, waiting.gate];
    const addresses = offered.filter((address) => ticked.value.includes(address));
    // The digest is read late, because saving the person's notes first drops the prepared changes, and so changes it.
    const send = () =>
      task.api.POST("/api/tasks/{id}/approve", { params, body: { gate, addresses, digest: task.readDigest! } });
    if (task.mayApprove) decision.make(send);
  }
</script>

{#if waiting.message}<p class={["notice", { bad: !terms }]}><Ticked text={waiting.message} /></p>{/if}
{#if terms}<Contract {task} {terms} />{/if}
{#if offered.length}
  <div class="stack addresses" role="group" aria-labelledby="own-addresses">
    <p class="quiet" id="own-addresses">
      Tick the addresses from your words that the agent may read once without asking.
    </p>
    {#each offered as address (address)}
      <label class="row"><input type="checkbox" value={address} bind:group={ticked.value} />{address}</label>
    {/each}
  </div>
{/if}
<Footer {decision}>
  {#if terms}<Unread {task} />{/if}
  <Refuse {task} {waiting} {decision}>
    {#if terms}
      <button class="button primary" aria-disabled={decision.isHeld || !task.mayApprove} onclick={approve}>
        Approve
      </button>
      {#if (task.view.repeat || task.view.when) && !terms.is_amendment && !ticked.value.length}
        <Standing {task} gate={waiting.gate} />
      {/if}
    {/if}
  </Refuse>
</Footer>

<style>
  .addresses {
    gap: 6px;
    overflow-wrap: anywhere;
  }
</style>
