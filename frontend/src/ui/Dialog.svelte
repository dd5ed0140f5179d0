<!-- @component A modal dialog, open for as long as it is rendered. -->
<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import type { Snippet } from "svelte";

  interface Props {
    title: string;
    onclose: () => void;
    children: Snippet;
    wide?: boolean;
    bare?: boolean;
  }

  let { title, onclose, children, wide = false, bare = false }: Props = $props();

  function open(dialog: HTMLDialogElement) {
    const opener = (document.activeElement?.shadowRoot?.activeElement ?? document.activeElement) as HTMLElement | null;
    dialog.showModal();
    return () => document.activeElement === document.body && opener?.focus();
  }
</script>

<dialog aria-label={title} class={{ wide }} closedby="any" oncancel={onclose} {@attach open}>
  {#if bare}
    {@render children()}
  {:else}
    <header class="row">
      <h2 class="grow">{title}</h2>
      <button class="button icon" aria-label="Close" onclick={onclose}><X /></button>
    </header>
    <div class="stack body">{@render children()}</div>
  {/if}
</dialog>

<style>
  dialog {
    width: min(540px, 100vw - 24px);
    max-width: none;
    max-height: 80dvh;
    margin: 10dvh auto auto;
    padding: 0;
    border: 0;
    border-radius: 12px;
    background: var(--raised);
    box-shadow: var(--shadow);
    color: inherit;
    scroll-padding-top: 60px;
  }

  .wide {
    width: min(820px, 100vw - 24px);
  }

  dialog::backdrop {
    background: #0b0b1066;
  }

  header {
    position: sticky;
    z-index: 1;
    top: 0;
    padding: 12px 12px 8px 18px;
    background: inherit;
    font-size: 15px;
  }

  .body {
    gap: 12px;
    padding: 4px 18px 18px;
  }
</style>
