<!-- @component What an empty screen shows: a hint at the next step. -->
<script lang="ts">
  import type { Component, Snippet } from "svelte";

  interface Props {
    icon: Component;
    title: string;
    children: Snippet;
    action?: Snippet;
  }

  let { icon: Icon, title, children, action }: Props = $props();
</script>

<div class="stack">
  <span><Icon /></span>
  <h2>{title}</h2>
  <p class="quiet">{@render children()}</p>
  {@render action?.()}
</div>

<style>
  div {
    align-items: center;
    gap: 6px;
    max-width: 420px;
    margin: 56px auto;
    padding: 0 16px;
    text-align: center;
  }

  span {
    display: flex;
    margin-bottom: 8px;
    padding: 12px;
    border-radius: 14px;
    background: var(--accent-wash);
    color: var(--accent);

    :global(svg) {
      width: 24px;
      height: 24px;
    }
  }

  p {
    margin-bottom: 8px;
  }

  h2 {
    font-size: 16px;
  }
</style>
