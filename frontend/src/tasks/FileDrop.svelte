<!-- @component Attaches files that are dropped or pasted on a todo's line or its sheet. -->
<script lang="ts">
  import { pastedFiles } from "../api/uploads";
  import { board } from "../state/board.svelte";
  import { router } from "../state/route.svelte";
  import { isTyping } from "../ui/focus";
  import { attach } from "./attachments";
  import { placeAt } from "./outline";
  import { tree } from "./tree.svelte";

  function todoAt(target: EventTarget | null) {
    const row = board.rows.get(placeAt(target)?.slice(1) ?? "");
    return row?.is_copy ? undefined : row;
  }

  function ondragover(event: DragEvent) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault(); // Or a file that misses its todo would open in place of the app.
    tree.underFiles = todoAt(event.target)?.path;
    event.dataTransfer.dropEffect = tree.underFiles ? "copy" : "none";
  }

  function ondrop(event: DragEvent) {
    const [todo, files] = [todoAt(event.target), [...(event.dataTransfer?.files ?? [])]];
    tree.underFiles = undefined;
    if (!todo || !files.length) return;
    event.preventDefault();
    attach(todo, files);
  }

  function onpaste(event: ClipboardEvent) {
    const data = event.clipboardData;
    const todo = todoAt(document.activeElement) ?? board.byId.get(router.now.item);
    if (!todo || !data?.files.length || document.querySelector(":modal")) return;
    // Cells that are copied from a sheet come as text and as a picture.
    if (isTyping(event) && (data.getData("text/plain") || !todoAt(event.target))) return;
    event.preventDefault();
    attach(todo, pastedFiles(data));
  }
</script>

<svelte:window {ondragover} {ondrop} {onpaste} ondragleave={() => (tree.underFiles = undefined)} />
