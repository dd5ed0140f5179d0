<!-- @component The buttons of a gate that can be refused. Refusing first asks why. -->
<script lang="ts">
  import { tick, type Snippet } from "svelte";
  import { submitOnEnter, submitted } from "../ui/focus";
  import type { GateProps } from "./decision.svelte";

  let { task, waiting, decision, children }: GateProps & { children: Snippet } = $props();
  const denies = $derived(waiting.commands.includes("deny"));
  const verb = $derived(denies ? "Deny" : "Reject");
  const why = $derived(task.draft("why"));
  const isAsking = $derived(task.choice("refusing", false));
  let box = $state<HTMLTextAreaElement>();

  async function ask() {
    isAsking.value = true;
    await tick();
    box?.focus();
  }

  async function refuse() {
    const [typed, path] = [why, denies ? "/api/tasks/{id}/deny" : "/api/tasks/{id}/reject"] as const;
    const body = { gate: waiting.gate, why: typed.value };
    if (await decision.make(() => task.api.POST(path, { params: task.params, body }))) typed.value = "";
  }
</script>

{#if isAsking.value}
  <form class="stack" onsubmit={submitted(refuse)}>
    <label class="field">
      {denies ? "Why not? (optional)" : "What should be different?"}
      <textarea required={!denies} bind:value={why.value} onkeydown={submitOnEnter} bind:this={box}></textarea>
    </label>
    <div class="row">
      <button class="button primary" aria-disabled={decision.isHeld}>{verb}</button>
      <button class="button" type="button" onclick={() => (isAsking.value = false)}>Back</button>
    </div>
  </form>
{:else}
  <div class="row wrap">
    {@render children()}
    <button class="button" type="button" onclick={ask}>{verb}…</button>
  </div>
{/if}
