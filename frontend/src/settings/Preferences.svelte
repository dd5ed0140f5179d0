<script lang="ts">
  import { api } from "../api/client";
  import { loading } from "../state/loading.svelte";
  import { toasts } from "../state/toasts.svelte";
  import { Action } from "../state/work.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Problem from "../ui/Problem.svelte";
  import { submitted } from "../ui/focus";
  import ModelForm from "./ModelForm.svelte";

  type Fields = Record<string, [label: string, ifEmpty?: string]>;

  const SHOWN: Fields = {
    FABR_TASK_BUDGET_USD: ["Budget for a task, $"],
    FABR_DAILY_BUDGET_USD: ["Budget for a day, $"],
    FABR_EFFORT: ["Effort", "The model's own"],
  };
  const FOLDED: Record<string, Fields> = {
    "Models and servers": {
      FABR_MODEL: ["Model"],
      FABR_EVALUATOR_MODEL: ["Model that checks results", "The same model"],
      FABR_READER_MODEL: ["Model that reads many files", "The same model"],
      ANTHROPIC_WORKSPACE_ID: ["Anthropic workspace id", "Only if the key needs one"],
      ANTHROPIC_BASE_URL: ["Server in Anthropic's format"],
      OPENAI_BASE_URL: ["Server in OpenAI's format"],
    },
    "Tokens and prices": {
      FABR_CONTEXT_TOKENS: ["Tokens in the context", "The model's own"],
      FABR_REPLY_TOKENS: ["Most tokens in a reply"],
      FABR_INPUT_USD_PER_MTOK: ["A million tokens in, $", "From the price list"],
      FABR_OUTPUT_USD_PER_MTOK: ["A million tokens out, $", "From the price list"],
    },
    "The web": {
      FABR_WEB_SEARCH: ["Who searches", "Bright Data if set up, else Anthropic"],
      FABR_FETCH_PAGE: ["Who fetches pages", "Bright Data if set up, else this machine"],
    },
    "Capabilities and notifications": {
      FABR_CAPABILITIES: ["Capabilities to add or drop", "Such as ffmpeg, -shell"],
      FABR_NOTIFY: ["Desktop notifications"],
    },
  };
  const FIELDS: Fields = Object.assign({}, SHOWN, ...Object.values(FOLDED));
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

{#snippet fields(group: Fields)}
  <div class="fields">
    {#each Object.keys(group).flatMap((name) => byName.get(name) ?? []) as { name, value, origin } (name)}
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
{/snippet}

<p class="row wrap padded">
  <span class="model">Tasks use <code>{byName.get("FABR_MODEL")?.value}</code></span>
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
  <Problem of={saving.refusal?.message.replace(/^\w+/, (name) => FIELDS[name]?.[0] ?? name) ?? settings.refusal} />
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
