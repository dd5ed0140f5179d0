<!-- @component One question: what the agent read, its answer, and the files and quotes that it rests on. -->
<script lang="ts">
  import { api, got } from "../api/client";
  import type { QuestionView } from "../api/schema";
  import { board } from "../state/board.svelte";
  import { href, router } from "../state/route.svelte";
  import { Action } from "../state/work.svelte";
  import Problem from "../ui/Problem.svelte";
  import Ticked from "../ui/Ticked.svelte";
  import { dollars, fromRoot } from "../words";

  let { question }: { question: QuestionView } = $props();
  const { id, status, folder, answer, files, quotes, unchecked_quotes, progress, problem } = $derived(question);
  const adding = new Action();

  const linkTo = (path: string, quote = "") => href("file", fromRoot(folder, path), quote);

  async function makeTodo() {
    const todo = await got(api.POST("/api/questions/{id}/todo", { params: { path: { id } } }));
    board.expect(todo);
    router.go("tasks", todo.id);
  }
</script>

<article class="stack card padded" aria-busy={status === "working"}>
  <h2 class="typed">{question.question}</h2>
  {#if status === "working"}
    <ul class="quiet small">
      {#each progress as { kind, text }, index (index)}<li class={kind}>{text}</li>{/each}
      {#if !answer}<li>Looking…</li>{/if}
    </ul>
  {/if}
  {#if answer}<p class="typed" aria-live="polite"><Ticked text={answer} /></p>{/if}
  {#if files.length || unchecked_quotes.length}
    <ul class="stack small evidence" aria-label="What it rests on">
      {#each files as path (path)}
        <li>
          <a href={linkTo(path)}>{path}</a>
          {#each quotes.filter((quote) => quote.path === path) as { text } (text)}
            <p><span class="pill good">Checked</span> <a class="quiet" href={linkTo(path, text)}><q>{text}</q></a></p>
          {/each}
        </li>
      {/each}
      {#each unchecked_quotes as text (text)}
        <li><span class="pill waits">Not found in its file</span> <q>{text}</q></li>
      {/each}
    </ul>
  {/if}
  <Problem of={problem?.in_app ?? adding.refusal} />
  {#if status !== "working"}
    <div class="row small quiet">
      <span class="grow cut">
        {status === "cancelled" ? "Stopped · " : ""}{folder || board.health?.workspace} · {dollars(question.spent_usd)}
      </span>
      <button class="button" aria-disabled={adding.busy} onclick={() => adding.run(makeTodo)}>Make this a todo</button>
    </div>
  {/if}
</article>

<style>
  h2 {
    font-size: 15px;
  }

  .trouble,
  .outage {
    color: var(--waits);
  }

  .evidence {
    padding-left: 10px;
    border-left: 2px solid var(--edge);

    p {
      margin-top: 4px;
    }

    .quiet {
      color: var(--quiet);
      text-decoration: none;
    }
  }
</style>
