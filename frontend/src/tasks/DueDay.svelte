<script lang="ts">
  import { dayName, daysUntil } from "../words";

  let { day }: { day: string } = $props();
</script>

<span class={["small quiet", { late: daysUntil(day) <= 0 }]}>{dayName(day)}</span>

<style>
  span {
    flex: none;
    padding-right: 4px;
  }

  .late {
    color: var(--bad);
  }
</style>
