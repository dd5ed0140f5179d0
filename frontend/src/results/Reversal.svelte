<!-- @component An undo or a restore: first what it would do, then doing it. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { got } from "../api/client";
  import type { OpenTask } from "../sheet/task.svelte";
  import { loading } from "../state/loading.svelte";
  import { toasts } from "../state/toasts.svelte";
  import Confirm from "../ui/Confirm.svelte";
  import Few from "../ui/Few.svelte";
  import Problem from "../ui/Problem.svelte";
  import { counted } from "../words";

  interface Props {
    task: OpenTask;
    verb: "undo" | "restore";
    paths: string[];
    round?: number;
    onclose: () => void;
  }

  let { task, verb, paths, round, onclose }: Props = $props();
  const only = untrack(() => paths); // If they vanish meanwhile, "these" must not become "all".
  const reverse = (dry_run: boolean) =>
    task.api.POST(`/api/tasks/{id}/${verb}`, {
      params: task.params,
      body: { paths: only, dry_run, ...(round && { round }) },
    });
  const preview = loading(() => reverse(true));
  const label = $derived(verb === "undo" ? "Undo" : "Restore");

  async function work() {
    const { changes, left } = await got(task.after(reverse(false)));
    const rest = left.length
      ? `, and left ${left
          .map(({ path }) => path)
          .slice(0, 5)
          .join(", ")} alone`
      : "";
    toasts.show(`${verb === "undo" ? "Undid" : "Restored"} ${counted(changes.length, "change")}${rest}.`);
  }
</script>

<Confirm title={verb === "undo" ? "Undo these changes?" : "Take back the undo?"} verb={label} {work} {onclose}>
  <Problem of={preview.refusal} />
  {#if preview.value}
    {const { changes, merged, left, suspended } = $derived(preview.value)}
    <p>{changes.length ? "Afterwards, Fabr will have:" : `There is nothing that Fabr can ${verb}.`}</p>
    <div class="notice" hidden={!changes.length}>
      <Few of={changes} first={12}>{#snippet item(change)}<p>{change}</p>{/snippet}</Few>
    </div>
    {#if merged.length}<p>Your later edits stay in {merged.join(", ")}.</p>{/if}
    <Few of={left} first={5}>
      {#snippet item({ path, why })}<p class="notice waits">{path} is left alone, for {why}.</p>{/snippet}
    </Few>
    {#if suspended}<p>The task is suspended first.</p>{/if}
    <p class="quiet small">Nothing is deleted for good: you can take this back.</p>
  {/if}
</Confirm>
