<!-- @component Where a new todo is typed. A day or a repeat at the title's end shows as a chip, which can be refused. -->
<script lang="ts">
  import Calendar from "@lucide/svelte/icons/calendar";
  import Plus from "@lucide/svelte/icons/plus";
  import Repeat from "@lucide/svelte/icons/repeat";
  import X from "@lucide/svelte/icons/x";
  import type { HTMLInputAttributes } from "svelte/elements";
  import type { Meaning } from "../api/schema";
  import type { Kept } from "../state/kept.svelte";
  import { Action } from "../state/work.svelte";
  import Problem from "../ui/Problem.svelte";
  import { describe, TypedTitle, type Entry } from "./reading.svelte";

  interface Props extends HTMLInputAttributes {
    label: string;
    draft: Kept<string>;
    add: (entry: Entry, enter: KeyboardEvent) => Promise<unknown>;
    onescape?: () => void;
  }

  let { label, draft, add, onescape, ...attributes }: Props = $props();
  const typed = new TypedTitle(() => draft.value);
  const [meant, other] = $derived(typed.meanings);
  const adding = new Action();
  let input: HTMLInputElement;
  let last = Promise.resolve(); // The next title may be entered before this one is saved.

  function refuse(meanings?: Meaning[]) {
    typed.refuse(meanings);
    input.focus();
  }

  function onkeydown(event: KeyboardEvent) {
    if (event.isComposing) return;
    if (event.key === "Escape" && meant) refuse();
    else if (event.key === "Escape") onescape?.();
    if (event.key !== "Enter" || !draft.value.trim()) return;
    const [box, text, entry, save] = [draft, draft.value, typed.entry(), add];
    box.value = "";
    last = last.then(async () => {
      if (!(await adding.run(async () => save(await entry, event)))) box.value = `${text} ${box.value}`.trim();
    });
  }
</script>

<div class="line">
  <label class="row">
    <span class="plus"><Plus /></span>
    <input
      class="bare grow"
      aria-label={label}
      placeholder={label}
      enterkeyhint="done"
      autocomplete="off"
      bind:this={input}
      bind:value={draft.value}
      {onkeydown}
      {...attributes}
    />
  </label>
  <span class="row chips" aria-live="polite">
    {#if meant}
      <button
        class="row pill busy"
        title="Keep the words in the title (Esc)"
        aria-label="Due {describe(meant)}. Keep the words in the title instead"
        onclick={() => refuse()}
      >
        {#if meant.repeat}<Repeat />{:else}<Calendar />{/if}<span class="cut">{describe(meant)}</span><X />
      </button>
      {#if other}<button class="pill" onclick={() => refuse([meant])}>or {describe(other)}</button>{/if}
    {/if}
  </span>
</div>
<Problem of={adding.refusal} />

<style>
  div.line {
    flex-wrap: wrap;
    row-gap: 0;
  }

  label {
    flex: 1 1 260px;
    gap: 4px;
    min-height: 34px;
    cursor: text;
  }

  .plus {
    display: flex;
    justify-content: center;
    width: 28px;
    color: var(--quiet);

    @media (pointer: coarse) {
      width: 36px;
    }
  }

  .chips {
    gap: 4px;
    margin-left: auto;
  }

  .pill {
    flex: 0 1 auto;
    gap: 5px;
    min-height: 24px;
    margin-block: 4px;
    border-radius: 12px;

    :global(svg) {
      width: 13px;
      height: 13px;
    }
  }
</style>
