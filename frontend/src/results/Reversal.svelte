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
  import Ticked from "../ui/Ticked.svelte";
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
  const question = $derived(verb === "undo" ? "Undo these changes?" : "Take back the undo?");
  const isIdle = $derived(preview.value?.steps.length === 0);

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

<Confirm title={isIdle ? `Nothing to ${verb}` : question} verb={isIdle ? undefined : label} {work} {onclose}>
  <Problem of={preview.refusal} />
  {#if preview.value}
    {const { steps, merged, left, superseded, suspended } = $derived(preview.value)}
    {#if !isIdle}
      <p>Fabr will:</p>
      <div class="notice">
        <Few of={steps} first={12}>{#snippet item(step)}<p><Ticked text={step} /></p>{/snippet}</Few>
      </div>
    {:else if !left.length && !superseded.length}
      <p>The files are already as they would be afterwards.</p>
    {/if}
    <Few of={superseded} first={5}>
      {#snippet item(path)}<p>{path} needs no change, because a later change has replaced this one.</p>{/snippet}
    </Few>
    {#if merged.length}<p>Your later edits stay in {merged.join(", ")}.</p>{/if}
    <Few of={left} first={5}>
      {#snippet item({ path, why })}<p class="notice waits">
          <Ticked text="{path} is left alone, because {why}." />
        </p>{/snippet}
    </Few>
    {#if !isIdle}
      {#if suspended}<p>The task is suspended first.</p>{/if}
      <p class="quiet small">Nothing is deleted for good: you can take this back.</p>
    {/if}
  {/if}
</Confirm>
