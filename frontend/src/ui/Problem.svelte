<script lang="ts">
  import { untrack } from "svelte";
  import { UNREACHABLE, type Refused } from "../api/client";
  import { board } from "../state/board.svelte";
  import Ticked from "./Ticked.svelte";

  let { of }: { of?: Refused | string | null } = $props();
  const outage = $derived(typeof of !== "string" && of?.status === UNREACHABLE && untrack(() => board.connections));
</script>

{#if of && !(outage && outage < board.connections)}
  <p class="notice bad" role="alert"><Ticked text={typeof of === "string" ? of : of.message} /></p>
{/if}
