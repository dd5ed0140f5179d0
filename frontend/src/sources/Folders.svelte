<!-- @component The folders whose todos get a source without naming it. -->
<script lang="ts">
  import { api } from "../api/client";
  import type { SourceView } from "../api/schema";
  import { Action } from "../state/work.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import FolderButton from "../ui/FolderButton.svelte";
  import Problem from "../ui/Problem.svelte";

  interface Props {
    source: SourceView;
    onchange: () => Promise<void>;
    onclose: () => void;
  }

  let { source, onchange, onclose }: Props = $props();
  let chosen = $state("");
  const action = new Action();

  function turn(folder: string, on: boolean) {
    const params = { path: { slug: source.slug } };
    return action.run(() => api.PUT("/api/sources/{slug}/folders", { params, body: { folder, on } }).finally(onchange));
  }
</script>

<Dialog title="Where @{source.slug} is on" {onclose}>
  <p>
    Every task in and below these folders gets <code>{source.path}</code>, as if its todo named it. Each new plan there
    lists it, and so is not approved in advance. Approved plans stay as they are.
  </p>
  {#each source.on_for ?? [] as folder (folder)}
    {const name = $derived(folder || "Every folder")}
    <div class="row">
      <span class="cut grow">{name}</span>
      <button class="button plain" aria-label="Turn off: {name}" onclick={() => turn(folder, false)}>Turn off</button>
    </div>
  {/each}
  <Problem of={action.refusal} />
  <div class="row wrap">
    <FolderButton title="For which folder?" bind:folder={chosen} />
    <button class="button primary" aria-disabled={action.busy} onclick={() => turn(chosen, true)}>Turn on</button>
  </div>
</Dialog>
