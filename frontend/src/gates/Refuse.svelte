<!-- @component The buttons of a gate that can be refused. Refusing first asks why. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { submitOnEnter, submitted, takeFocus } from "../ui/focus";
  import type { GateProps } from "./decision.svelte";

  let { task, waiting, decision, children }: GateProps & { children: Snippet } = $props();
  const denies = $derived(waiting.commands.includes("deny"));
  const verb = $derived(denies ? "Deny" : "Reject");
  const why = $derived(task.draft("why"));
  let isAsking = $state(false);

  async function refuse() {
    const [typed, path] = [why, denies ? "/api/tasks/{id}/deny" : "/api/tasks/{id}/reject"] as const;
    const body = { gate: waiting.gate, why: typed.value };
    if (await decision.make(() => task.api.POST(path, { params: task.params, body }))) typed.value = "";
  }
</script>

{#if isAsking}
  <form class="stack" onsubmit={submitted(refuse)}>
    <label class="field">
      {denies ? "Why not? (optional)" : "What should be different?"}
      <textarea required={!denies} bind:value={why.value} onkeydown={submitOnEnter} {@attach takeFocus}></textarea>
    </label>
    <div class="row">
      <button class="button primary" aria-disabled={decision.isHeld}>{verb}</button>
      <button class="button" type="button" onclick={() => (isAsking = false)}>Back</button>
    </div>
  </form>
{:else}
  <div class="row wrap">
    {@render children()}
    <button class="button" type="button" onclick={() => (isAsking = true)}>{verb}…</button>
  </div>
{/if}
