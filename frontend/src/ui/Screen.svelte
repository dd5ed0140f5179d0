<script lang="ts">
  import type { Snippet } from "svelte";

  interface Props {
    title: string;
    tools?: Snippet;
    children: Snippet;
    wide?: boolean;
  }

  let { title, tools, children, wide = false }: Props = $props();
</script>

<div class="screen">
  <header class="row bar">
    <h1 class="grow cut" tabindex="-1">{title}</h1>
    {@render tools?.()}
  </header>
  <div class="scroller">
    <div class={["stack column", { wide }]}>{@render children()}</div>
  </div>
</div>

<style>
  .scroller {
    position: relative;
    flex: 1;
    overflow-y: auto;
  }

  .column {
    gap: 16px;
    max-width: 820px;
    margin: 0 auto;
    padding: 16px clamp(10px, 3%, 24px) 64px;
  }

  .wide {
    max-width: 1240px;
  }
</style>
