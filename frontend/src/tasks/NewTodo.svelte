<script lang="ts">
  import type { Entry } from "../dates/reading.svelte";
  import TitleBox from "../dates/TitleBox.svelte";
  import { board } from "../state/board.svelte";
  import { draft } from "../state/kept.svelte";
  import { router } from "../state/route.svelte";
  import { nameOf } from "../words";
  import { tree } from "./tree.svelte";

  let { key, folder }: { key: string; folder: string } = $props();
  const title = $derived(draft("new", folder));
  const label = $derived(`New todo in ${nameOf(folder) || board.health?.workspace}`);

  async function add(entry: Entry, enter: KeyboardEvent) {
    const id = await tree.add(folder, entry);
    if (enter.ctrlKey || enter.metaKey) router.go("tasks", id);
  }

  function onescape() {
    tree.stopAdding(folder);
    if (folder) tree.focus(`/${folder}`);
  }
</script>

<TitleBox {label} draft={title} {add} {onescape} data-line={key} onfocus={() => folder && tree.startAdding(folder)} />
