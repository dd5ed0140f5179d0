<!-- @component What there is to know of an open file before reading it. -->
<script lang="ts">
  import { isDocument, mediaType } from "../files/media";
  import { board } from "../state/board.svelte";
  import { href } from "../state/route.svelte";
  import { unlessInBanner } from "../state/work.svelte";
  import Problem from "../ui/Problem.svelte";
  import Ticked from "../ui/Ticked.svelte";
  import { shownStatus, statusOf } from "../words";
  import type { OpenText } from "./text.svelte";

  let { note, problem }: { note: OpenText; problem?: string | null } = $props();
  const todo = $derived(board.rows.get(note.path));
</script>

<div class="stack notices">
  <Problem of={unlessInBanner(note.refusal)} />
  {#if note.clash}
    <p class="notice bad row">
      <span class="grow">It has changed on disk, so your text is not saved.</span>
      <button class="button" onclick={() => note.saveOrAsk()}>Choose…</button>
    </p>
  {/if}
  {#if note.disk?.why_fixed && !mediaType(note.path) && !isDocument(note.path)}
    <p class="notice waits">{note.disk.why_fixed}</p>
  {:else if note.disk?.encoding}
    <p class="notice">It is saved as {note.disk.encoding}, and stays so.</p>
  {/if}
  {#if problem}<p class="notice waits"><Ticked text={problem} /></p>{/if}
  {#if todo?.is_copy}
    <p class="notice">
      This is a copy of another todo's record, and never runs. Trash it, or take out its <code>id</code>.
    </p>
  {:else if todo}
    <p class="notice row">
      <span class="grow">This is a todo: {statusOf(shownStatus(todo)).label}.</span>
      <a href={href("tasks", todo.id)}>Open the task</a>
    </p>
  {/if}
</div>

<style>
  .notices:has(:global(p)) {
    gap: 6px;
    padding: 10px 14px 0;
  }
</style>
