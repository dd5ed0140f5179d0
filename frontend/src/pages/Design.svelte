<!-- @component Asking for a page is making a todo, and handing it over. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { api } from "../api/client";
  import { board } from "../state/board.svelte";
  import { draft } from "../state/kept.svelte";
  import { router } from "../state/route.svelte";
  import { attempt } from "../state/work.svelte";
  import { tree } from "../tasks/tree.svelte";
  import Confirm from "../ui/Confirm.svelte";
  import { submitOnEnter, takeFocus } from "../ui/focus";

  let { folder, onclose }: { folder: string; onclose: () => void } = $props();
  let chosen = $state(untrack(() => folder));
  const wish = draft("page");

  async function start() {
    const id = await tree.add(chosen, `Make a page: ${wish.value.trim()}`);
    wish.value = "";
    router.go("tasks", id);
    attempt(() => api.POST("/api/tasks/{id}/run", { params: { path: { id } }, body: {} }));
  }
</script>

<Confirm title="Design a page with an agent" verb="Start" work={start} {onclose}>
  <label class="field">
    What should it show or do?
    <textarea
      required
      placeholder="a dashboard of my spending"
      bind:value={wish.value}
      onkeydown={submitOnEnter}
      {@attach takeFocus}></textarea>
  </label>
  <label class="field">
    The folder with its files
    <select bind:value={chosen}>
      <option value="">The whole workspace</option>
      {#each board.folders.filter((path) => !path.startsWith("@")) as path (path)}<option>{path}</option>{/each}
    </select>
  </label>
</Confirm>
