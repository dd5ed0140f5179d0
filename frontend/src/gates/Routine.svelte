<!-- @component A routine between its occurrences. -->
<script lang="ts">
  import type { OpenTask } from "../sheet/task.svelte";
  import { board } from "../state/board.svelte";
  import { attempt } from "../state/work.svelte";
  import { dayName, moment } from "../words";
  import Contract from "./Contract.svelte";
  import Standing from "./Standing.svelte";
  import Unread from "./Unread.svelte";

  let { task }: { task: OpenTask } = $props();
  const { next_run, last_run, standing_until, when, files_waiting, files_left } = $derived(task.view);
  const NAMED = 20;

  const revoke = () => task.after(task.api.POST("/api/tasks/{id}/revoke", { params: task.params }));
</script>

<div class="stack card padded">
  <h3>Routine</h3>
  <p>
    {#if when}It runs when files that match <code>{when}</code> land.{/if}
    {files_waiting ? `Files waiting: ${files_waiting}.` : ""}
    {next_run ? `Next: ${moment(next_run)}.` : ""}
    {last_run ? `Last: ${moment(last_run)}.` : ""}
    {standing_until ? `Approved until: ${dayName(standing_until)}.` : "Each occurrence asks for your approval."}
  </p>
  {#each Object.entries(files_left ?? {}) as [id, paths] (id)}
    <p role="status">
      Not dealt with: {paths.slice(0, NAMED).join(", ")}{paths.length > NAMED
        ? ` and ${paths.length - NAMED} more`
        : ""}. To try again, redo “{board.byId.get(id)?.title ?? id}”.
    </p>
  {/each}
  {#if task.sheet.terms}<Contract {task} terms={task.sheet.terms} /><Unread {task} />{/if}
  <div class="row">
    {#if task.sheet.terms}<Standing {task} />{/if}
    {#if standing_until}<button class="button" onclick={() => attempt(revoke)}>Revoke the approval</button>{/if}
  </div>
</div>
