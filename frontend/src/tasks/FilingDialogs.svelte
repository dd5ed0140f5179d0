<!-- @component What moving, deleting and making a folder must ask, and where the focus goes afterwards. -->
<script lang="ts">
  import { tick } from "svelte";
  import { api } from "../api/client";
  import type { Row } from "../api/schema";
  import MoveTo from "../notes/MoveTo.svelte";
  import { board } from "../state/board.svelte";
  import { router } from "../state/route.svelte";
  import Confirm from "../ui/Confirm.svelte";
  import { takeFocus } from "../ui/focus";
  import { folderOf } from "../words";
  import { filing } from "./filing.svelte";
  import { folderName } from "./outline";
  import { tree } from "./tree.svelte";

  let name = $state("");

  function onclose() {
    filing.question = undefined;
    name = "";
  }

  async function suspendAnd({ id }: Row, work: () => Promise<unknown>) {
    await api.POST("/api/tasks/{id}/stop", { params: { path: { id } }, body: { command: "suspend" } });
    await work();
  }

  async function focus(key: string) {
    await tick();
    if (router.now.screen === "tasks") await tree.reveal(key, folderOf(key.slice(1)));
    document.querySelector<HTMLElement>(`[data-place="${CSS.escape(key)}"] [data-line]`)?.focus();
  }

  $effect(() => {
    const key = filing.awaited;
    if (!key || filing.question || !(board.rows.has(key.slice(1)) || tree.folders.includes(key.slice(1)))) return;
    filing.awaited = undefined;
    focus(key);
  });
</script>

{#each filing.question ? [filing.question] : [] as question (question)}
  {#if question.what === "place"}
    <MoveTo
      name="“{question.row.title}”"
      path={question.row.path}
      move={(to) => filing.move(question.row, to)}
      {onclose}
    />
  {:else if question.what === "name"}
    <Confirm
      title="New folder in {folderName(question.folder)}"
      verb="Create"
      work={() => filing.makeFolder(question.folder, name.trim())}
      {onclose}
    >
      <label class="field">Name <input required pattern=".*\S.*" bind:value={name} {@attach takeFocus} /></label>
    </Confirm>
  {:else}
    <Confirm
      title="Suspend “{question.row.title}” first?"
      verb="Suspend and {question.verb}"
      work={() => suspendAnd(question.row, question.work)}
      {onclose}
    >
      <p>
        {question.row.repeats ? "This routine starts by itself." : "The agent has this task."}
        Suspending stops it and ends its approval. What it has changed stays as it is.
      </p>
      <p class="quiet">
        {#if question.verb === "move"}
          An approval is for one folder. Resume it to have its plan approved for the new one.
        {:else}
          If you undo the deletion, it comes back suspended, and you can resume it.
        {/if}
      </p>
    </Confirm>
  {/if}
{/each}
