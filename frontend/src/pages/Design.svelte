<!-- @component Asking for a page, or for a change to one, is making a todo, and handing it over. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { api, BAD_INPUT, Refused } from "../api/client";
  import type { PageView } from "../api/schema";
  import { board } from "../state/board.svelte";
  import { draft } from "../state/kept.svelte";
  import { router } from "../state/route.svelte";
  import { attempt } from "../state/work.svelte";
  import { tree } from "../tasks/tree.svelte";
  import Confirm from "../ui/Confirm.svelte";
  import { submitOnEnter, takeFocus } from "../ui/focus";

  let { page, folder, onclose }: { page?: PageView; folder: string; onclose: () => void } = $props();
  let chosen = $state(untrack(() => (board.folders.includes(folder) ? folder : "")));
  const wish = untrack(() => (page ? draft("page", page.slug) : draft("page")));

  async function start() {
    if (!/[\p{L}\p{N}]/u.test(wish.value)) throw new Refused(BAD_INPUT, "Say in a few words what you want", "");
    const todo = page ? `Change the page ${page.slug}` : "Make a page";
    const id = await tree.add(chosen, { title: `${todo}: ${wish.value.trim()}` });
    wish.value = "";
    router.go("tasks", id);
    attempt(() => api.POST("/api/tasks/{id}/run", { params: { path: { id } }, body: {} }));
  }
</script>

<Confirm
  title={page ? "Change this page with the agent" : "Design a page with an agent"}
  verb="Start"
  work={start}
  {onclose}
>
  <label class="field">
    {page ? "What should change?" : "What should it show or do?"}
    <textarea
      required
      placeholder={page ? "add a chart by month" : "a dashboard of my spending"}
      bind:value={wish.value}
      onkeydown={submitOnEnter}
      {@attach takeFocus}></textarea>
  </label>
  <label class="field">
    The folder with its files
    <select bind:value={chosen}>
      <option value="">The whole workspace</option>
      {#each board.folders.filter((path) => !path.startsWith("@")) as path (path)}<option value={path}>
          {path}
        </option>{/each}
    </select>
  </label>
</Confirm>
