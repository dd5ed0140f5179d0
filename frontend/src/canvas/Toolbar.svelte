<!-- @component Adding cards, or changing what is selected. -->
<script lang="ts">
  import FileText from "@lucide/svelte/icons/file-text";
  import Group from "@lucide/svelte/icons/group";
  import Link from "@lucide/svelte/icons/link";
  import StickyNote from "@lucide/svelte/icons/sticky-note";
  import Trash from "@lucide/svelte/icons/trash-2";
  import Undo from "@lucide/svelte/icons/undo-2";
  import { useSvelteFlow } from "@xyflow/svelte";
  import { api, got } from "../api/client";
  import { at, titleOf } from "../notes/paths";
  import { attempt } from "../state/work.svelte";
  import type { Choice } from "../ui/choices";
  import { once } from "../ui/once";
  import Picker from "../ui/Picker.svelte";
  import { folderOf } from "../words";
  import { theEdits } from "./edits.svelte";
  import { COLOURS, type Card, type List } from "./format";

  interface Props {
    cards: string[];
    arrows: string[];
    add: (card: Partial<Card> & { width: number; height: number }) => void;
  }

  let { cards, arrows, add }: Props = $props();
  const [edits, flow] = [theEdits(), useSvelteFlow()];
  let files = $state.raw<Choice[]>();
  const arrow = $derived(!cards.length && arrows.length === 1 && edits.board.arrows.find(({ id }) => id === arrows[0]));

  async function chooseFile() {
    files = (await got(api.GET("/api/notes/names", at(edits.note.path)))).map(({ path, in_vault }) => ({
      label: titleOf(path),
      hint: folderOf(path),
      take: () => add({ type: "file", file: in_vault, width: 340, height: 280 }),
    }));
  }

  function paint(color?: string) {
    const of = (list: List, ids: string[]) => ids.map((id): [List, string, object] => [list, id, { color }]);
    edits.change(...(cards.length ? of("nodes", cards) : of("edges", arrows)));
  }

  const remove = () => flow.deleteElements({ nodes: cards.map((id) => ({ id })), edges: arrows.map((id) => ({ id })) });
</script>

<div class="card row" role="group" aria-label="Canvas tools">
  {#if cards.length || arrows.length}
    <button class="swatch" aria-label="No colour" onclick={once(() => paint())}></button>
    {#each Object.entries(COLOURS) as [name, colour], index (name)}
      <button class="swatch" aria-label={name} style:background={colour} onclick={once(() => paint(`${index + 1}`))}
      ></button>
    {/each}
    {#if arrow}
      <input
        aria-label="The arrow's label"
        placeholder="Label"
        value={arrow.label ?? ""}
        oninput={({ currentTarget }) => edits.type("edges", arrow.id, { label: currentTarget.value || undefined })}
      />
    {/if}
    <button class="button icon" aria-label="Remove" title="Remove" onclick={once(remove)}><Trash /></button>
  {:else}
    <button class="button plain" onclick={once(() => add({ type: "text", text: "", width: 250, height: 100 }))}>
      <StickyNote />Card
    </button>
    <button class="button plain" onclick={once(() => attempt(chooseFile))}><FileText />File</button>
    <button class="button plain" onclick={once(() => add({ type: "link", url: "https://", width: 300, height: 60 }))}>
      <Link />Link
    </button>
    <button class="button plain" onclick={once(() => add({ type: "group", label: "", width: 560, height: 380 }))}>
      <Group />Group
    </button>
  {/if}
  <button class="button icon" aria-label="Undo" title="Undo" onclick={() => edits.undo()}><Undo /></button>
</div>
{#if files}<Picker title="Add a file" choices={files} onclose={() => (files = undefined)} />{/if}

<style>
  .card {
    gap: 3px;
    width: max-content;
    padding: 4px 6px;
  }

  .swatch {
    width: 20px;
    height: 20px;
    margin: 2px;
    border: 1px solid var(--edge);
    border-radius: 50%;
  }

  input {
    width: 110px;
    min-height: 28px;
    padding-block: 0;
  }
</style>
