<!-- @component Text in which only `backticks` mean something. -->
<script lang="ts">
  let { text }: { text: string } = $props();
</script>

{#each text.split(/`([^`\n]+)`/) as piece, index (index)}{#if index % 2}<code>{piece}</code>{:else}{piece}{/if}{/each}
