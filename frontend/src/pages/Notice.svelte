<!-- @component A line above a page, with its buttons, and any details folded away. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Ticked from "../ui/Ticked.svelte";
  import type { Trouble } from "./trouble";

  let { words, tone, details, role = "status", children }: Trouble & { role?: string; children?: Snippet } = $props();
</script>

<div class="notice {tone}" {role}>
  <div class="row wrap">
    <p><Ticked text={words} /></p>
    {@render children?.()}
  </div>
  {#if details}
    <details>
      <summary>Details</summary>
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (It scrolls.) -->
      <pre tabindex="0">{details}</pre>
    </details>
  {/if}
</div>

<style>
  p {
    flex: 1 1 240px;
  }

  summary {
    width: fit-content;
    padding: 0;
  }

  pre {
    max-height: 30dvh;
    margin-top: 6px;
    padding: 8px 10px;
    overflow-y: auto;
    border-radius: var(--radius);
    background: var(--raised);
    color: var(--text);
  }
</style>
