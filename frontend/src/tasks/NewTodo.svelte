<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import { board } from "../state/board.svelte";
  import { draft } from "../state/kept.svelte";
  import { router } from "../state/route.svelte";
  import { Action } from "../state/work.svelte";
  import Problem from "../ui/Problem.svelte";
  import { nameOf } from "../words";
  import { tree } from "./tree.svelte";

  let { key, folder }: { key: string; folder: string } = $props();
  const title = $derived(draft("new", folder));
  const label = $derived(`New todo in ${nameOf(folder) || board.health?.workspace}`);
  const adding = new Action();
  let last = Promise.resolve(); // The next title may be entered before this one is saved.

  async function onkeydown(event: KeyboardEvent) {
    if (event.key === "Escape") {
      tree.stopAdding(folder);
      if (folder) tree.focus(`/${folder}`);
    }
    if (event.key !== "Enter" || event.isComposing || !title.value.trim()) return;
    const [box, typed, into] = [title, title.value, folder];
    box.value = "";
    await (last = last.then(async () => {
      const isAdded = await adding.run(async () => {
        const id = await tree.add(into, typed);
        if (event.ctrlKey || event.metaKey) router.go("tasks", id);
      });
      if (!isAdded) box.value = `${typed} ${box.value}`.trim();
    }));
  }
</script>

<label class="line">
  <span><Plus /></span>
  <input
    class="bare"
    data-line={key}
    aria-label={label}
    placeholder={label}
    enterkeyhint="done"
    autocomplete="off"
    bind:value={title.value}
    onfocus={() => folder && tree.startAdding(folder)}
    {onkeydown}
  />
</label>
<Problem of={adding.refusal} />

<style>
  label {
    cursor: text;
  }

  span {
    display: flex;
    justify-content: center;
    width: 28px;
    color: var(--quiet);

    @media (pointer: coarse) {
      width: 36px;
    }
  }
</style>
