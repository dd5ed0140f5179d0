<!-- @component A list whose items each hold one `.line`: a folder, a todo or a checkbox. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  interface Props {
    label: string;
    children: Snippet;
    onkeydown?: (event: KeyboardEvent) => void;
  }

  let { label, children, onkeydown }: Props = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions (The keys come from the controls inside.) -->
<ul aria-label={label} {onkeydown}>{@render children()}</ul>

<style>
  ul {
    container-type: inline-size;
  }

  ul :global(.line) {
    position: relative;
    display: flex;
    align-items: center;
    gap: 4px;
    min-height: 34px;
    padding: 0 6px 0 calc(4px + var(--depth, 0) * 20px);
    border-radius: var(--radius);

    &:hover {
      background: var(--hover);
    }

    &:has(:global([aria-current])) {
      background: var(--accent-wash);
    }

    &:global(.target) {
      background: var(--accent-wash);
      outline: 2px dashed var(--accent);
      outline-offset: -2px;
    }

    @media (hover: hover) {
      &:not(:hover, :focus-within) > :global([aria-haspopup="menu"]) {
        opacity: 0;
      }
    }

    &:has(:global([data-line]:focus-visible)) {
      outline: 2px solid var(--accent);
      outline-offset: -2px;
    }

    :global([data-line]) {
      flex: 1;
      align-self: stretch;
      outline: none;
      color: inherit;
      text-decoration: none;
    }

    :global(.text) {
      display: flex;
      flex-direction: column;
      padding: 4px 0;
    }
  }

  @media (pointer: coarse) {
    ul :global(.line) {
      min-height: 42px;
    }
  }
</style>
