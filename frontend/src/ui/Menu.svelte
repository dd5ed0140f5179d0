<script lang="ts">
  import Ellipsis from "@lucide/svelte/icons/ellipsis";
  import type { Choice } from "./choices";

  let { label, choices, tabindex }: { label: string; choices: Choice[]; tabindex?: number } = $props();
  const ITEM_PX = 34;
  const WIDTH_PX = 220;
  const id = $props.id();
  let opener: HTMLButtonElement;
  let menu: HTMLElement;
  let isOpen = $state(false);
  let pointer: DOMRect | undefined;

  /** For a right click, a long press or the keyboard's menu key. */
  export function openAt(event: MouseEvent) {
    event.preventDefault();
    const open = () => {
      pointer = new DOMRect(Math.min(event.clientX + WIDTH_PX, innerWidth - 8), event.clientY);
      menu.showPopover();
    };
    // Where the event comes with the press, letting go of the button would close the menu again.
    if (event.buttons) addEventListener("pointerup", open, { once: true });
    else open();
  }

  function place({ newState }: ToggleEvent) {
    if (newState !== "open") return;
    isOpen = true;
    const { top, right, bottom } = pointer ?? opener.getBoundingClientRect();
    const opensUp = innerHeight - bottom < Math.min(top, ITEM_PX * (choices.length + 1));
    pointer = undefined;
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
    event.stopPropagation(); // The list around it has these keys too.
    items.at((items.indexOf(event.target as HTMLButtonElement) + step) % items.length)?.focus();
  }
</script>

<button class="button icon" aria-label={label} aria-haspopup="menu" {tabindex} popovertarget={id} bind:this={opener}>
  <Ellipsis />
</button>
<div
  {id}
  popover
  role="menu"
  tabindex="-1"
  aria-label={label}
  bind:this={menu}
  onbeforetoggle={place}
  ontoggle={({ newState }) => (isOpen = newState === "open")}
  {onkeydown}
>
  {#each isOpen ? choices : [] as choice (choice.label)}
    <button
      class="row"
      role="menuitem"
      onclick={() => {
        menu.hidePopover();
        choice.take();
      }}
    >
      {#if choice.icon}<choice.icon />{/if}<span class="grow">{choice.label}</span>
      {#if choice.keys}<span class="small quiet keys" aria-hidden="true">{choice.keys}</span>{/if}
    </button>
  {/each}
</div>

<style>
  [popover] {
    inset: auto;
    min-width: 220px;
    padding: 5px;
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

  @media (pointer: coarse) {
    .keys {
      display: none;
    }
  }
</style>
