<script lang="ts">
  import { api } from "../api/client";
  import { loading } from "../state/loading.svelte";
  import { toasts } from "../state/toasts.svelte";
  import { Action } from "../state/work.svelte";
  import Problem from "../ui/Problem.svelte";
  import { submitted } from "../ui/focus";

  const FIELDS: Record<string, [label: string, ifEmpty?: string]> = {
    FABR_MODEL: ["Model"],
    ANTHROPIC_BASE_URL: ["Server"],
    FABR_EFFORT: ["Effort", "The model's own"],
    FABR_TASK_BUDGET_USD: ["Budget for a task, $"],
    FABR_DAILY_BUDGET_USD: ["Budget for a day, $"],
    FABR_INPUT_USD_PER_MTOK: ["A million tokens in, $", "From Fabr's price list"],
    FABR_OUTPUT_USD_PER_MTOK: ["A million tokens out, $", "From Fabr's price list"],
    FABR_CAPABILITIES: ["Capabilities to add or drop", "Such as ffmpeg, -shell"],
    FABR_NOTIFY: ["Desktop notifications"],
  };
  const OPTIONS: Record<string, string[]> = {
    FABR_EFFORT: ["", "low", "medium", "high", "xhigh", "max"],
    FABR_NOTIFY: ["on", "off"],
  };

  let { onchange }: { onchange: () => void } = $props();
  let typed = $state<Record<string, string>>({});
  const settings = loading(() => api.GET("/api/settings"));
  const saving = new Action();

  async function save() {
    await api.PATCH("/api/settings", { body: typed });
    await settings.load();
    typed = {};
    toasts.show("The settings are saved.");
    onchange();
  }
</script>

<svelte:window onfocus={() => settings.load()} />

<form class="stack padded" onsubmit={submitted(() => saving.run(save))}>
  <div class="fields">
    {#each settings.value ?? [] as { name, value, origin } (name)}
      <label class="field">
        {FIELDS[name][0]}
        {#if OPTIONS[name]?.includes(value)}
          <select
            disabled={origin === "environment"}
            bind:value={() => typed[name] ?? value, (text) => (typed[name] = text)}
          >
            {#each OPTIONS[name] as option (option)}<option value={option}>{option || FIELDS[name][1]}</option>{/each}
          </select>
        {:else}
          <input
            placeholder={FIELDS[name][1]}
            disabled={origin === "environment"}
            bind:value={() => typed[name] ?? value, (text) => (typed[name] = text)}
          />
        {/if}
        {#if origin === "environment"}<span class="quiet small">Set by {name}</span>{/if}
      </label>
    {/each}
  </div>
  <Problem of={saving.refusal?.message.replace(/^\w+/, (name) => FIELDS[name]?.[0] ?? name) ?? settings.refusal} />
  <div>
    <button class={["button", { primary: Object.keys(typed).length }]} aria-disabled={saving.busy}>Save</button>
  </div>
</form>

<style>
  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(210px, 1fr));
    gap: 12px 14px;
  }
</style>
