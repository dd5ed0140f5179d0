<!-- @component The first of a long list, and a button for more. -->
<script lang="ts" generics="T">
  import type { Snippet } from "svelte";

  interface Props {
    of: T[];
    first: number;
    item: Snippet<[T, number]>;
    key?: (value: T, index: number) => unknown;
  }

  let { of, first, item, key = (_, index) => index }: Props = $props();
  let presses = $state(0);
  const most = $derived(first * 4 ** presses);
  // The button would take as much room as two more.
  const shown = $derived(of.length <= most + 2 ? of : of.slice(0, most));
</script>

{#each shown as value, index (key(value, index))}{@render item(value, index)}{/each}
{#if of.length > shown.length}
  <button class="button plain" type="button" onclick={() => presses++}>
    Show more ({(of.length - shown.length).toLocaleString("en")} left)
  </button>
{/if}
