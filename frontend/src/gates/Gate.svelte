<!-- @component What a task is waiting for, and the means to decide it. -->
<script lang="ts">
  import type { Component } from "svelte";
  import type { Form } from "../api/schema";
  import type { OpenTask } from "../sheet/task.svelte";
  import Problem from "../ui/Problem.svelte";
  import { takeLostFocus } from "../ui/focus";
  import Answer from "./Answer.svelte";
  import Approval from "./Approval.svelte";
  import Grant from "./Grant.svelte";
  import Help from "./Help.svelte";
  import Reconcile from "./Reconcile.svelte";
  import Review from "./Review.svelte";
  import { Decision, freshPressesOnly, type GateProps } from "./decision.svelte";

  const FORMS: Record<Form, Component<GateProps>> = {
    questions: Answer,
    contract: Approval,
    request: Grant,
    "lost-call": Reconcile,
    result: Review,
    problem: Help,
  };
  const WITH_FOOTER: Form[] = ["contract", "request"];

  let { task }: { task: OpenTask } = $props();
  const waiting = $derived(task.view.waiting);
  const gate = $derived(waiting?.gate);
  const decision = $derived(gate ? new Decision(task) : undefined);
</script>

{#if waiting && decision}
  {const Shown = $derived(FORMS[waiting.form])}
  {#key gate}
    <div class="card gate" role="group" aria-label={waiting.title} {@attach freshPressesOnly}>
      <h3 tabindex="-1" {@attach takeLostFocus}>{waiting.title}</h3>
      <div class="stack">
        <Shown {task} {waiting} {decision} />
        {#if !WITH_FOOTER.includes(waiting.form)}<Problem of={decision.refusal} />{/if}
      </div>
    </div>
  {/key}
{/if}

<style>
  .gate {
    border-color: var(--waits-edge);
  }

  h3 {
    padding: 9px 16px;
    border-radius: 9px 9px 0 0;
    background: var(--waits-wash);
    color: var(--waits);
  }

  .stack {
    gap: 14px;
    padding: 14px 16px 16px;
  }
</style>
