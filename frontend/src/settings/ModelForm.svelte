<!-- @component Chooses the model's service and takes its key. Both are stored only if a trial works. -->
<script lang="ts">
  import { api, got } from "../api/client";
  import type { ModelChoice } from "../api/schema";
  import { loading } from "../state/loading.svelte";
  import { toasts } from "../state/toasts.svelte";
  import { Action } from "../state/work.svelte";
  import Problem from "../ui/Problem.svelte";
  import { submitted, takeFocus } from "../ui/focus";

  let { ondone, oncancel }: { ondone?: () => void; oncancel: () => void } = $props();
  let chosen = $state.raw<ModelChoice["service"]>();
  let typed = $state<ModelChoice>();
  let asksForWorkspace = $state(false);
  const services = loading(() => api.GET("/api/model"));
  const trying = new Action();

  $effect(() => {
    if (services.value && !chosen) choose(services.value[0].name);
  });

  /** It starts afresh, because a key that was typed for one service must not go to another. */
  function choose(name: string) {
    chosen = services.value!.find((service) => service.name === name)!;
    typed = { service: { ...chosen }, key: "", workspace_id: "" };
    asksForWorkspace = false;
    trying.refusal = undefined;
  }

  async function connect() {
    const works = await trying.run(async () => toasts.show(`${await got(api.PUT("/api/model", { body: typed! }))}.`));
    if (works) ondone?.();
    else if (trying.refusal?.code === "NeedsWorkspace") asksForWorkspace = true;
  }
</script>

<form class="stack" onsubmit={submitted(connect)}>
  {#if chosen && typed}
    <label class="field">
      Service
      <select disabled={trying.busy} bind:value={() => chosen!.name, choose} {@attach takeFocus}>
        {#each services.value ?? [] as { name } (name)}<option>{name}</option>{/each}
      </select>
    </label>
    {#if !chosen.model}
      <label class="field">
        Address
        <input inputmode="url" autocapitalize="off" spellcheck="false" required bind:value={typed.service.address} />
      </label>
    {/if}
    <label class="field">
      Model
      <input
        placeholder={chosen.model || "Its name, as the server lists it"}
        autocapitalize="off"
        spellcheck="false"
        required
        bind:value={typed.service.model}
      />
    </label>
    <label class="field">
      {chosen.needs_key ? "Key" : "Key (optional)"}
      <input
        type="password"
        placeholder={chosen.needs_key ? "" : "Empty if it is set already, or not needed"}
        autocomplete="off"
        required={chosen.needs_key}
        bind:value={typed.key}
      />
    </label>
    {#if asksForWorkspace}
      <label class="field">
        Workspace id
        <input autocapitalize="off" spellcheck="false" required bind:value={typed.workspace_id} {@attach takeFocus} />
      </label>
    {/if}
  {/if}
  <Problem of={trying.refusal ?? services.refusal} />
  <div class="row">
    <button class="button primary" aria-disabled={trying.busy}>{trying.busy ? "Trying it…" : "Connect"}</button>
    <button class="button" type="button" onclick={oncancel}>Not now</button>
  </div>
  <p class="quiet small">
    Fabr tries it with one tiny tool call, and says what that cost. A key is kept in the system's keyring if there is
    one, and is never shown again.
  </p>
</form>

<style>
  form {
    gap: 14px;
  }
</style>
