<script lang="ts">
  import CircleCheck from "@lucide/svelte/icons/circle-check";
  import CircleQuestionMark from "@lucide/svelte/icons/circle-question-mark";
  import CircleX from "@lucide/svelte/icons/circle-x";
  import type { OpenTask } from "../sheet/task.svelte";
  import Ticked from "../ui/Ticked.svelte";
  import { takeLostFocus } from "../ui/focus";

  let { task }: { task: OpenTask } = $props();
  const { verdicts, checks, report, is_answer, result_undone } = $derived(task.sheet);
  const passed = $derived(verdicts.filter(({ verdict }) => verdict === "pass").length);
  const summary = $derived(
    result_undone ? `${result_undone} of it was undone` : `${passed} of ${verdicts.length} passed`,
  );
</script>

{#if report && is_answer}
  <section class="stack card padded" aria-label="Answer">
    <h3 class="label">Answer</h3>
    <p class="typed"><Ticked text={report} /></p>
  </section>
{/if}
{#if verdicts.length}
  <div class="stack">
    <h3 class="label" tabindex="-1" {@attach takeLostFocus}>Result: {summary}</h3>
    {#if report && !is_answer}<p class="typed"><Ticked text={report} /></p>{/if}
    <ol class="card divided">
      {#each verdicts as { assertion, verdict, evidence, quotes }, index (index)}
        {const Icon = $derived(verdict === "pass" ? CircleCheck : verdict === "fail" ? CircleX : CircleQuestionMark)}
        <li class="row padded {verdict}">
          <Icon role="img" aria-label={verdict} />
          <div class="stack grow">
            <p class="assertion"><Ticked text={assertion} /></p>
            <p class="quiet small"><Ticked text={evidence} /></p>
            {#each quotes ?? [] as { path, text }, index (index)}
              <blockquote class="small"><q>{text}</q> <a href={task.linkTo(path, text)}>{path}</a></blockquote>
            {/each}
          </div>
        </li>
      {/each}
      {#each checks as { command, outcome, output }, index (index)}
        <li class="padded">
          <details>
            <summary><code>{command}</code> {outcome}</summary>
            <pre class="notice">{output || "It printed nothing."}</pre>
          </details>
        </li>
      {/each}
    </ol>
  </div>
{/if}

<style>
  li.row {
    align-items: start;
    gap: 10px;

    > :global(svg) {
      margin-top: 3px;
      color: var(--waits);
    }

    .stack {
      gap: 3px;
    }
  }

  li.pass > :global(svg) {
    color: var(--good);
  }

  li.fail > :global(svg) {
    color: var(--bad);
  }

  .assertion {
    font-weight: 500;
  }

  blockquote {
    padding-left: 10px;
    border-left: 2px solid var(--edge);
  }
</style>
