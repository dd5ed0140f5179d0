<script lang="ts">
  import CalendarClock from "@lucide/svelte/icons/calendar-clock";
  import { after, named, today } from "../planner/days";
  import Empty from "../ui/Empty.svelte";
  import { daysUntil } from "../words";
  import DueList from "./DueList.svelte";

  function heading(due: string): string {
    const year = due.slice(0, 4) === today().slice(0, 4) ? undefined : "numeric";
    return daysUntil(due) === 1 ? "Tomorrow" : named(due, { weekday: "long", day: "numeric", month: "long", year });
  }
</script>

<DueList screen="upcoming" title="Upcoming" {heading}>
  {#snippet empty()}
    <Empty icon={CalendarClock} title="Nothing is coming up">
      Give a todo a due date, or write one after a checkbox in a note, as <code>[due:: {after(today(), 1)}]</code>.
    </Empty>
  {/snippet}
</DueList>
