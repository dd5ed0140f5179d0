<script lang="ts">
  import Ellipsis from "@lucide/svelte/icons/ellipsis";
  import type { Choice } from "./choices";

  let { label, choices }: { label: string; choices: Choice[] } = $props();
  const ITEM_PX = 34;
  const id = $props.id();
  let opener: HTMLButtonElement;
  let menu: HTMLElement;

  function place({ newState }: ToggleEvent) {
    if (newState !== "open") return;
    const { top, right, bottom } = opener.getBoundingClientRect();
    const opensUp = innerHeight - bottom < Math.min(top, ITEM_PX * (choices.length + 1));
    Object.assign(menu.style, {
      top: opensUp ? "" : `${bottom + 4}px`,
      bottom: opensUp ? `${innerHeight - top + 4}px` : "",
      right: `${innerWidth - right}px`,
      maxHeight: `${(opensUp ? top : innerHeight - bottom) - 8}px`,
    });
    requestAnimationFrame(() => menu.querySelector("button")?.focus());
  }

  function onkeydown(event: KeyboardEvent) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const items = [...menu.querySelectorAll("button")];
    if (!step) return;
    event.preventDefault();
    items.at((items.indexOf(event.target as HTMLButtonElement) + step) % items.length)?.focus();
  }
</script>

<button class="button icon" aria-label={label} aria-haspopup="menu" popovertarget={id} bind:this={opener}>
  <Ellipsis />
</button>
<div {id} popover role="menu" tabindex="-1" aria-label={label} bind:this={menu} onbeforetoggle={place} {onkeydown}>
  {#each choices as choice (choice.label)}
    <button
      class="row"
      role="menuitem"
      onclick={() => {
        menu.hidePopover();
        choice.take();
      }}
    >
      {#if choice.icon}<choice.icon />{/if}{choice.label}
    </button>
  {/each}
</div>

<style>
  [popover] {
    inset: auto;
    min-width: 220px;
    padding: 5px;
    border: 0;
    border-radius: 10px;
    background: var(--raised);
    box-shadow: var(--shadow);
    color: inherit;
  }

  [role="menuitem"] {
    gap: 10px;
    width: 100%;
    padding: 6px 10px;
    border-radius: 6px;
    outline-offset: -2px;

    &:hover {
      background: var(--hover);
    }

    :global(svg) {
      color: var(--quiet);
    }
  }
</style>
