<!-- @component Adds a todo for a day, unless its title names another. -->
<script lang="ts">
  import type { Entry } from "../dates/reading.svelte";
  import TitleBox from "../dates/TitleBox.svelte";
  import { draft } from "../state/kept.svelte";
  import { router } from "../state/route.svelte";
  import { toasts } from "../state/toasts.svelte";
  import { tree } from "../tasks/tree.svelte";
  import { dayName } from "../words";

  let { day, label }: { day: string; label: string } = $props();
  const title = draft("due", router.now.screen);

  async function add({ due = day, ...entry }: Entry) {
    await tree.add("", { due, ...entry });
    if (due !== day) toasts.show(`Added “${entry.title}” for ${dayName(due, true)}.`);
  }
</script>

<div><TitleBox {label} draft={title} {add} data-adds /></div>

<style>
  div > :global(.line) {
    display: flex;
    padding: 0 6px 0 3px;
    border: 1px solid var(--line);
    border-radius: var(--radius);

    &:has(:global(input:focus-visible)) {
      outline: 2px solid var(--accent);
      outline-offset: -1px;
    }
  }
</style>
