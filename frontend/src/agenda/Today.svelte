<script lang="ts">
  import Sun from "@lucide/svelte/icons/sun";
  import { href } from "../state/route.svelte";
  import Empty from "../ui/Empty.svelte";
  import { daysUntil } from "../words";
  import DueList from "./DueList.svelte";
</script>

<DueList screen="today" title="Today" heading={(due) => (daysUntil(due) < 0 ? "Overdue" : "Due today")}>
  {#snippet empty()}
    <Empty icon={Sun} title="Nothing is due today">
      Todos from every folder show here on their day, and so do the checkboxes in your notes. Later days are in
      <a href={href("upcoming")}>Upcoming</a>.
    </Empty>
  {/snippet}
</DueList>
