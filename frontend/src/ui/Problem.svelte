<script lang="ts">
  import { untrack } from "svelte";
  import { UNREACHABLE, type Refused } from "../api/client";
  import { board } from "../state/board.svelte";
  import { href } from "../state/route.svelte";
  import { wayFrom } from "../state/work.svelte";
  import Ticked from "./Ticked.svelte";

  let { of }: { of?: Refused | string | null } = $props();
  const outage = $derived(typeof of !== "string" && of?.status === UNREACHABLE && untrack(() => board.connections));
  const way = $derived(of && typeof of !== "string" ? wayFrom(of) : undefined);
</script>

{#if of && !(outage && outage < board.connections)}
  <p class="notice bad" role="alert">
    <Ticked text={typeof of === "string" ? of : of.message} />
    {#if way}<a href={href(way.screen)}>{way.label}</a>{/if}
  </p>
{/if}
