<script lang="ts">
  import { api, got } from "../api/client";
  import type { DataDestination, Key } from "../api/schema";
  import { toasts } from "../state/toasts.svelte";
  import Confirm from "../ui/Confirm.svelte";
  import Ticked from "../ui/Ticked.svelte";
  import SetKey from "./SetKey.svelte";

  const PLACES = {
    environment: "set in the environment",
    settings: "set in settings.env",
    keyring: "in the keyring",
    file: "in a private file",
  };

  const MODEL_KEYS = ["ANTHROPIC_API_KEY", "OPENAI_API_KEY"];

  interface Props {
    destination: DataDestination;
    onchange: () => Promise<void>;
    isMainModel?: boolean;
  }

  let { destination, onchange, isMainModel = false }: Props = $props();
  let setting = $state.raw<Key>();
  let removing = $state.raw<Key>();

  /** A model's key can be tried at no cost, though not every server checks it then. */
  async function stored(name: string) {
    await onchange();
    if (!MODEL_KEYS.includes(name)) return;
    const checks = await got(api.POST("/api/doctor"));
    const { ok, in_app } = checks.find((check) => check.name === (isMainModel ? "model" : "evaluator"))!;
    toasts.show(ok ? "The key is stored, and the service did not refuse it." : in_app!, { isBad: !ok });
  }

  const remove = () => api.DELETE("/api/keys", { params: { query: { name: removing!.name } } }).finally(onchange);
</script>

<div class="row wrap padded destination">
  <div class="about">
    <b>{destination.name}</b>
    <span class="quiet small">{destination.host}</span>
    <span class={["pill", { good: destination.is_ready }]}>{destination.is_ready ? "Set up" : "Off"}</span>
    <p class="quiet small"><Ticked text={destination.sends} />.</p>
  </div>
  <div class="keys">
    {#each destination.keys as key (key.name)}
      {const { name, label, kept_in } = $derived(key)}
      <p class="row">
        <span class="grow small">
          <span title={name}>{label}</span> <span class="quiet place">{kept_in && PLACES[kept_in]}</span>
        </span>
        {#if !kept_in}
          <button class="button plain" aria-label="Set {label}" onclick={() => (setting = key)}>Set</button>
        {:else if kept_in === "keyring" || kept_in === "file"}
          <button class="button plain" aria-label="Change {label}" onclick={() => (setting = key)}>Change</button>
          <button class="button plain" aria-label="Remove {label}" onclick={() => (removing = key)}>Remove</button>
        {/if}
      </p>
    {/each}
  </div>
</div>

{#if setting}<SetKey
    name={setting.name}
    label={setting.label}
    onset={() => stored(setting!.name)}
    onclose={() => (setting = undefined)}
  />{/if}
{#if removing}
  <Confirm title="Remove {removing.label}?" verb="Remove" work={remove} onclose={() => (removing = undefined)}>
    <p>Fabr keeps no copy of it.</p>
  </Confirm>
{/if}

<style>
  .destination {
    gap: 6px 20px;
  }

  .about {
    flex: 3 1 280px;
  }

  .keys {
    flex: 2 1 260px;
  }

  .place {
    display: block;
  }

  .button.plain {
    color: var(--accent);
  }
</style>
