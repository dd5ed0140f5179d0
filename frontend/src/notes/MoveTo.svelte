<!-- @component Picks the folder that a file goes to. One that is typed is made if need be. -->
<script lang="ts">
  import Folder from "@lucide/svelte/icons/folder";
  import { board } from "../state/board.svelte";
  import Picker from "../ui/Picker.svelte";
  import { folderOf } from "../words";
  import { joined, sourceOf } from "./paths";

  interface Props {
    name: string;
    path: string;
    move: (folder: string) => unknown;
    onclose: () => void;
  }

  let { name, path, move, onclose }: Props = $props();
  const source = $derived(sourceOf(path));
  const places = $derived(
    [source, ...board.folders.filter((folder) => !source && folder[0] !== "@")].filter(
      (folder) => folder !== folderOf(path) && !`${folder}/`.startsWith(`${path}/`),
    ),
  );

  function toFolder(folder: string, label = folder || board.health!.workspace) {
    return { label, icon: Folder, take: () => move(folder) };
  }
</script>

<Picker
  title="Move {name} to…"
  choices={places.map((folder) => toFolder(folder))}
  more={(typed) => [toFolder(joined(source, typed.trim()), `The folder “${typed.trim()}”`)]}
  {onclose}
/>
