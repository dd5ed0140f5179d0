<script lang="ts">
  import Problem from "../ui/Problem.svelte";
  import Ticked from "../ui/Ticked.svelte";
  import Contract from "./Contract.svelte";
  import Refuse from "./Refuse.svelte";
  import Standing from "./Standing.svelte";
  import Unread from "./Unread.svelte";
  import type { GateProps } from "./decision.svelte";

  let { task, waiting, decision }: GateProps = $props();
  const terms = $derived(task.sheet.terms);
  const offered = $derived(waiting.addresses ?? []);
  let ticked = $state<string[]>([]);

  function approve() {
    const [params, gate] = [task.params, waiting.gate];
    const addresses = offered.filter((address) => ticked.includes(address));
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
      <label class="row"><input type="checkbox" value={address} bind:group={ticked} />{address}</label>
    {/each}
  </div>
{/if}
<div class="stack decide">
  {#if terms}<Unread {task} />{/if}
  <Problem of={decision.refusal} />
  <Refuse {task} {waiting} {decision}>
    {#if terms}
      <button class="button primary" aria-disabled={decision.isHeld || !task.mayApprove} onclick={approve}>
        Approve
      </button>
      {#if (task.view.repeat || task.view.when) && !terms.is_amendment && !ticked.length}
        <Standing {task} gate={waiting.gate} />
      {/if}
    {/if}
  </Refuse>
</div>

<style>
  .addresses {
    gap: 6px;
    overflow-wrap: anywhere;
  }

  /* It stays in view, however long the plan and its diff are. */
  .decide {
    position: sticky;
    bottom: 0;
    margin: 0 -16px -16px;
    padding: 10px 16px;
    border-top: 1px solid var(--line);
    border-radius: 0 0 9px 9px;
    background: var(--raised);
    box-shadow: 0 -10px 10px -10px var(--edge);
  }
</style>
