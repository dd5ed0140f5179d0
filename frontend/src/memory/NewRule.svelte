<script lang="ts">
  import Folder from "@lucide/svelte/icons/folder";
  import { api } from "../api/client";
  import { board } from "../state/board.svelte";
  import { draft } from "../state/kept.svelte";
  import { Action } from "../state/work.svelte";
  import Picker from "../ui/Picker.svelte";
  import Problem from "../ui/Problem.svelte";
  import { submitOnEnter, submitted } from "../ui/focus";

  const EVERYWHERE = "Every folder";

  let { onadded }: { onadded: () => void } = $props();
  let isPicking = $state(false);
  const text = draft("rule");
  const folder = draft("rule", "folder");
  const adding = new Action();

  async function add() {
    await api.POST("/api/memory", { body: { text: text.value, folder: folder.value } });
    text.value = "";
    onadded();
  }
</script>

<form class="row wrap" onsubmit={submitted(() => adding.run(add))}>
  <textarea
    rows="1"
    aria-label="A rule to remember"
    placeholder="A rule, such as “Write dates day first”"
    bind:value={text.value}
    onkeydown={submitOnEnter}></textarea>
  <button class="button" type="button" onclick={() => (isPicking = true)}>
    <Folder /><span class="cut">{folder.value || EVERYWHERE}</span>
  </button>
  <button class="button primary" aria-disabled={adding.busy}>Remember</button>
</form>
<Problem of={adding.refusal} />

{#if isPicking}
  <Picker
    title="Where does the rule hold?"
    choices={["", ...board.folders].map((path) => ({
      label: path || EVERYWHERE,
      icon: Folder,
      take: () => (folder.value = path),
    }))}
    onclose={() => (isPicking = false)}
  />
{/if}

<style>
  textarea {
    flex: 1 1 280px;
  }
</style>
