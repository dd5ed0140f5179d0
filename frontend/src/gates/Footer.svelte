<!-- @component A gate's buttons. They stay in view, however long the plan or the diff above them is. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Problem from "../ui/Problem.svelte";
  import type { Decision } from "./decision.svelte";

  let { decision, children }: { decision: Decision; children: Snippet } = $props();
</script>

<div class="stack">
  <Problem of={decision.refusal} />
  {@render children()}
</div>

<style>
  div {
    position: sticky;
    bottom: 0;
    margin: 0 -16px -16px;
    padding: 10px 16px;
    border-top: 1px solid var(--line);
    border-radius: 0 0 9px 9px;
    background: var(--raised);
    box-shadow: 0 -10px 10px -10px var(--edge);
  }
</style>
