<script lang="ts">
  import { api } from "../api/client";
  import type { PageView } from "../api/schema";
  import { Action } from "../state/work.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Problem from "../ui/Problem.svelte";
  import { moment } from "../words";

  let { page, onchange, onclose }: { page: PageView; onchange: () => unknown; onclose: () => void } = $props();
  const revoking = new Action();

  const revoke = (id: string) =>
    api.DELETE("/api/pages/{slug}/approvals/{id}", { params: { path: { slug: page.slug, id } } }).finally(onchange);
</script>

<Dialog title="Approved actions" {onclose}>
  {#each page.approvals ?? [] as approval (approval.id)}
    <div class="row">
      <div class="grow">
        <p>
          {approval.does}
          {#if approval.for_refresh}<span class="pill">Refresh</span>{/if}
        </p>
        {#if approval.reach}<p class="small">{approval.reach}</p>{/if}
        <p class="quiet small">
          {approval.void ? `No longer valid. ${approval.void}.` : `Until ${moment(approval.expires_at)}`}
        </p>
      </div>
      <button
        class="button"
        aria-label="Remove: {approval.does}"
        onclick={() => revoking.run(() => revoke(approval.id))}
      >
        Remove
      </button>
    </div>
  {:else}
    <p class="quiet">None. This page can only show its own data, and save what you enter.</p>
  {/each}
  <Problem of={revoking.refusal} />
</Dialog>
