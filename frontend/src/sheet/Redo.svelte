<script lang="ts">
  import Confirm from "../ui/Confirm.svelte";
  import { submitOnEnter, takeFocus } from "../ui/focus";
  import type { OpenTask } from "./task.svelte";

  let { task, onclose }: { task: OpenTask; onclose: () => void } = $props();
  let ask = $state(false);
  const hint = $derived(task.draft("redo"));

  async function redo() {
    if (!(await task.saveEdits())) return;
    const [typed, body] = [hint, { hint: hint.value, ask }];
    const done = await task.goOn(() => task.api.POST("/api/tasks/{id}/redo", { params: task.params, body }));
    typed.value = "";
    return done;
  }
</script>

<Confirm title="Do it again" verb="Redo" work={redo} {onclose}>
  <p class="quiet">The agent starts from the first step, with the files as they now are, and needs a new approval.</p>
  <label class="field">
    What should be different? (optional)
    <textarea bind:value={hint.value} onkeydown={submitOnEnter} {@attach takeFocus}></textarea>
  </label>
  <label class="row"><input type="checkbox" bind:checked={ask} />Confirm each change</label>
</Confirm>
