<!-- @component A line along the top, once something has kept the screen waiting for a moment. -->
<script lang="ts">
  import { awaited } from "../state/work.svelte";

  const PATIENCE_MS = 400;

  const isWaiting = $derived(awaited.size > 0);
  let isShown = $state(false);

  $effect(() => {
    if (!isWaiting) return;
    const timer = setTimeout(() => (isShown = true), PATIENCE_MS);
    return () => {
      clearTimeout(timer);
      isShown = false;
    };
  });
</script>

{#if isShown}<div role="progressbar" aria-label="Loading"></div>{/if}

<style>
  div {
    position: absolute;
    z-index: 1;
    inset: 0 0 auto;
    height: 3px;
    background: linear-gradient(var(--accent) 0 0) 0 / 30% no-repeat var(--accent-wash);
    animation: sweep 1.2s ease-in-out infinite alternate;
  }

  @keyframes sweep {
    to {
      background-position: 100%;
    }
  }
</style>
