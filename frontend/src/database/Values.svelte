<script lang="ts">
  import { statusOf } from "../words";
  import { itemsOf, shown, type Row } from "./rows";

  let { row, key }: { row: Row; key: string } = $props();
  const isStatus = $derived(row.todo && key === "status");
</script>

{#each itemsOf(row, key) as item, index (index)}
  <span
    class={isStatus
      ? ["pill", statusOf(item).tone]
      : key === "tags" || Array.isArray(row.cells.get(key))
        ? "pill"
        : "cut"}
  >
    {shown(row, key, item)}
  </span>
{/each}
