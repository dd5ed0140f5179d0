<!-- @component Choosing one of many by typing. -->
<script lang="ts">
  import Search from "@lucide/svelte/icons/search";
  import Dialog from "./Dialog.svelte";
  import { matching, type Choice } from "./choices";

  interface Props {
    title: string;
    choices: Choice[];
    onclose: () => void;
    placeholder?: string;
    query?: string;
    /** Choices that are made from what was typed. */
    more?: (query: string) => Choice[];
  }

  const LISTED = 50;

  let { title, choices, onclose, placeholder = title, query = $bindable(""), more }: Props = $props();
  const id = $props.id();
  let position = $state(0);
  const listed = $derived([
    ...matching(choices, query).slice(0, LISTED),
    ...(query.trim() ? (more?.(query) ?? []) : []),
  ]);

  function take(choice?: Choice) {
    if (!choice) return;
    onclose();
    setTimeout(choice.take); // Once the focus is back where it was, because the choice may move it.
  }

  function onkeydown(event: KeyboardEvent) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) position = (position + step + listed.length) % listed.length || 0;
    else if (event.key === "Enter" && !event.isComposing) take(listed[position]);
    else return;
    event.preventDefault();
    document.getElementById(`${id}-${position}`)?.scrollIntoView({ block: "nearest" });
  }
</script>

<Dialog {title} {onclose} bare>
  <div class="row query">
    <Search />
    <input
      class="bare grow"
      role="combobox"
      aria-label={title}
      aria-expanded="true"
      aria-controls={id}
      aria-activedescendant={listed.length ? `${id}-${position}` : undefined}
      {placeholder}
      bind:value={query}
      oninput={() => (position = 0)}
      {onkeydown}
    />
    <kbd>Esc</kbd>
  </div>
  <div {id} role="listbox" aria-label="Choices" hidden={!listed.length}>
    {#each listed as choice, index (index)}
      <button
        id="{id}-{index}"
        class="row"
        role="option"
        tabindex="-1"
        aria-selected={index === position}
        onclick={() => take(choice)}
        onpointermove={() => (position = index)}
      >
        {#if choice.icon}<choice.icon />{/if}
        <span class="cut grow">{choice.label}</span>
        {#if choice.chip}<span class="pill busy cut">{choice.chip}</span>{/if}
        <span class="cut quiet small hint">{choice.hint}</span>
      </button>
    {/each}
  </div>
  {#if !listed.length}<p class="padded quiet">Nothing matches.</p>{/if}
</Dialog>

<style>
  .query {
    gap: 10px;
    padding: 14px 16px;
    border-bottom: 1px solid var(--line);
    font-size: 15px;
  }

  [role="listbox"] {
    max-height: min(420px, 60dvh);
    padding: 6px;
    overflow-y: auto;
  }

  button {
    gap: 10px;
    width: 100%;
    height: 36px;
    padding: 0 10px;
    border-radius: var(--radius);
  }

  button[aria-selected="true"] {
    background: var(--accent-wash);
  }

  .row > :global(svg) {
    color: var(--quiet);
  }

  .pill {
    flex: 0 1 auto;
  }

  .hint {
    max-width: 40%;
  }
</style>
