<script lang="ts">
  import { api } from "../api/client";
  import { loading } from "../state/loading.svelte";
  import { toasts } from "../state/toasts.svelte";
  import { Action } from "../state/work.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Problem from "../ui/Problem.svelte";
  import { submitted } from "../ui/focus";
  import ModelForm from "./ModelForm.svelte";

  const SHOWN = ["FABR_TASK_BUDGET_USD", "FABR_DAILY_BUDGET_USD", "FABR_EFFORT"];
  const FOLDED = {
    "Models and servers": [
      "FABR_MODEL",
      "FABR_EVALUATOR_MODEL",
      "FABR_READER_MODEL",
      "ANTHROPIC_WORKSPACE_ID",
      "ANTHROPIC_BASE_URL",
      "OPENAI_BASE_URL",
    ],
    "Tokens and prices": [
      "FABR_CONTEXT_TOKENS",
      "FABR_REPLY_TOKENS",
      "FABR_INPUT_USD_PER_MTOK",
      "FABR_OUTPUT_USD_PER_MTOK",
    ],
    "The web": ["FABR_WEB_SEARCH", "FABR_FETCH_PAGE"],
    "Capabilities and notifications": ["FABR_CAPABILITIES", "FABR_NOTIFY"],
  };
  const IF_EMPTY: Record<string, string> = {
    FABR_EFFORT: "The model's own",
    FABR_EVALUATOR_MODEL: "The same model",
    FABR_READER_MODEL: "The same model",
    ANTHROPIC_WORKSPACE_ID: "Only if the key needs one",
    FABR_CONTEXT_TOKENS: "The model's own",
    FABR_INPUT_USD_PER_MTOK: "From the price list",
    FABR_OUTPUT_USD_PER_MTOK: "From the price list",
    FABR_WEB_SEARCH: "Bright Data if set up, else Anthropic",
    FABR_FETCH_PAGE: "Bright Data if set up, else this machine",
    FABR_CAPABILITIES: "Such as ffmpeg, -shell",
  };
  const OPTIONS: Record<string, string[]> = {
    FABR_EFFORT: ["", "low", "medium", "high", "xhigh", "max"],
    FABR_WEB_SEARCH: ["", "anthropic", "brightdata", "off"],
    FABR_FETCH_PAGE: ["", "direct", "brightdata"],
    FABR_NOTIFY: ["on", "off"],
  };

  let { onchange }: { onchange: () => void } = $props();
  let typed = $state<Record<string, string>>({});
  let isChoosing = $state(false);
  const settings = loading(() => api.GET("/api/settings"));
  const byName = $derived(new Map(settings.value?.map((setting) => [setting.name, setting])));
  const saving = new Action();

  async function save() {
    await api.PATCH("/api/settings", { body: typed });
    await settings.load();
    typed = {};
    toasts.show("The settings are saved.");
    onchange();
  }

  function chosen() {
    isChoosing = false;
    settings.load();
    onchange();
  }
</script>

<svelte:window onfocus={() => settings.load()} />

{#snippet fields(group: string[])}
  <div class="fields">
    {#each group.flatMap((name) => byName.get(name) ?? []) as { name, label, value, origin } (name)}
      <label class="field">
        {label}{name.includes("_USD") ? ", $" : ""}
        {#if OPTIONS[name]?.includes(value)}
          <select
            disabled={origin === "environment"}
            bind:value={() => typed[name] ?? value, (text) => (typed[name] = text)}
          >
            {#each OPTIONS[name] as option (option)}<option value={option}>{option || IF_EMPTY[name]}</option>{/each}
          </select>
        {:else}
          <input
            placeholder={IF_EMPTY[name]}
            disabled={origin === "environment"}
            bind:value={() => typed[name] ?? value, (text) => (typed[name] = text)}
          />
        {/if}
        {#if origin === "environment"}<span class="quiet small">Set by {name}</span>{/if}
      </label>
    {/each}
  </div>
{/snippet}

<p class="row wrap padded">
  <span class="model">
    {#if settings.value}Tasks use <code>{byName.get("FABR_MODEL")?.value}</code>{/if}
  </span>
  <button class="button" onclick={() => (isChoosing = true)}>Choose a model…</button>
</p>
<form class="stack padded" onsubmit={submitted(() => saving.run(save))}>
  {@render fields(SHOWN)}
  <div>
    {#each Object.entries(FOLDED) as [title, group] (title)}
      <details>
        <summary class="label">{title}</summary>
        {@render fields(group)}
      </details>
    {/each}
  </div>
  <Problem of={saving.refusal ?? settings.refusal} />
  <div>
    <button class={["button", { primary: Object.keys(typed).length }]} aria-disabled={saving.busy}>Save</button>
  </div>
</form>

{#if isChoosing}
  <Dialog title="Choose a model" onclose={() => (isChoosing = false)}>
    <p class="quiet">Services in the same format share one place for a key, so a change removes the earlier key.</p>
    <ModelForm ondone={chosen} oncancel={() => (isChoosing = false)} />
  </Dialog>
{/if}

<style>
  .model {
    flex: auto;
  }

  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(210px, 1fr));
    gap: 12px 14px;
  }

  details .fields {
    padding: 6px 0 14px;
  }
</style>
