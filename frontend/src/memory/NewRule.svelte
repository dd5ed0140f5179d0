<script lang="ts">
  import { api } from "../api/client";
  import { draft } from "../state/kept.svelte";
  import { Action } from "../state/work.svelte";
  import FolderButton from "../ui/FolderButton.svelte";
  import Problem from "../ui/Problem.svelte";
  import { submitOnEnter, submitted } from "../ui/focus";

  let { onadded }: { onadded: () => void } = $props();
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
  <FolderButton title="Where does the rule hold?" bind:folder={folder.value} />
  <button class="button primary" aria-disabled={adding.busy}>Remember</button>
</form>
<Problem of={adding.refusal} />

<style>
  textarea {
    flex: 1 1 280px;
  }
</style>
