<script lang="ts">
  import KeyRound from "@lucide/svelte/icons/key-round";
  import type { Refused } from "../api/client";
  import Empty from "../ui/Empty.svelte";

  let { refusal }: { refusal?: Refused } = $props();
</script>

<main>
  <h1 class="unseen">Fabr</h1>
  <Empty icon={KeyRound} title="This browser is not logged in">
    {refusal ? `${refusal.why}.` : ""} Run <code>fabr open</code> in your workspace, and it brings you back here.
  </Empty>
</main>

<style>
  main {
    margin: auto;
  }
</style>
