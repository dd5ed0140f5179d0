<script lang="ts">
  import { Handle, NodeResizer, type Node, type NodeProps, type Position } from "@xyflow/svelte";
  import { api } from "../api/client";
  import type { Reading } from "../api/schema";
  import { afterClick } from "../notes/boxes";
  import { at, titleOf } from "../notes/paths";
  import Prose from "../notes/Prose.svelte";
  import { loading } from "../state/loading.svelte";
  import { theEdits } from "./edits.svelte";
  import { colourOf, SIDES, type Card } from "./format";

  let { id, data, selected }: NodeProps<Node<{ card: Card }>> = $props();
  const edits = theEdits();
  const card = $derived(data.card);
  const isGroup = $derived(card.type === "group");
  const key = $derived(isGroup ? "label" : card.type === "link" ? "url" : "text");
  const markdown = $derived(
    card.type === "file"
      ? `![${titleOf(card.file ?? "").replace(/[[\]\\]/g, "\\$&")}](</${encodeURI((card.file ?? "").toWellFormed()).replaceAll("#", "%23")}${card.subpath ?? ""}>)`
      : card.type === "link"
        ? `<${card.url}>`
        : (card.text ?? ""),
  );
  const reading = loading<Reading>(
    async () => (markdown ? api.POST("/api/notes/reading", { ...at(edits.note.path), body: { text: markdown } }) : {}),
    () => markdown,
  );

  function focused(field: HTMLElement) {
    const take = (tries: number) => (
      field.focus(),
      document.activeElement === field || !tries || requestAnimationFrame(() => take(tries - 1))
    );
    take(30); // A new card is hidden until it has been measured.
  }

  function onchange({ target }: Event) {
    const box = target as HTMLInputElement;
    if (!box.dataset.box) return;
    const text = afterClick(box, markdown, markdown);
    if (edits.isFixed) box.checked = !box.checked;
    else edits.change(["nodes", id, { text }]);
  }

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }) {
    event.stopPropagation();
    if (event.key === "Escape" || (event.key === "Enter" && key !== "text"))
      event.currentTarget.closest<HTMLElement>(".svelte-flow__node")?.focus();
  }
</script>

{#snippet field()}
  <textarea
    class="bare nodrag nowheel"
    aria-label={{ label: "The group's name", url: "The address", text: "The card's text" }[key]}
    value={card[key] ?? ""}
    oninput={({ currentTarget }) => edits.type("nodes", id, { [key]: currentTarget.value })}
    onblur={() => (edits.typingIn = undefined)}
    {onkeydown}
    {@attach focused}></textarea>
{/snippet}

<NodeResizer
  isVisible={selected && !edits.isFixed}
  minWidth={60}
  minHeight={40}
  color="var(--accent)"
  onResizeEnd={(_, box) =>
    edits.change([
      "nodes",
      id,
      Object.fromEntries(Object.entries(box).map(([name, value]) => [name, Math.round(value)])),
    ])}
/>
<div class={["face", { isGroup, nowheel: selected && !isGroup }]} style:--colour={colourOf(card.color)} {onchange}>
  {#if isGroup}
    <div class="name">
      {#if edits.typingIn === id}{@render field()}{:else}{card.label ?? ""}{/if}
    </div>
  {:else if edits.typingIn === id}
    {@render field()}
  {:else if markdown}
    <Prose html={reading.value?.html ?? ""} />
  {:else}
    <p class="quiet">{card.type === "text" ? "Double-click to write" : `A card of the type “${card.type}”`}</p>
  {/if}
</div>
{#each SIDES as side (side)}<Handle
    id={side}
    type="source"
    position={side as Position}
    isConnectable={!edits.isFixed}
  />{/each}

<style>
  .face {
    height: 100%;
    padding: 10px 14px;
    overflow: hidden;
    border: 1.5px solid var(--colour, var(--edge));
    border-radius: 10px;
    background: color-mix(in srgb, var(--colour, var(--raised)) 7%, var(--raised));
    color: var(--text);

    :global(.embed) {
      margin: 0;
      padding: 0;
      border: 0;
    }

    :global(.prose > .embed) {
      margin: 0;
    }
  }

  .nowheel:has(:global(.prose)) {
    overflow: auto;
  }

  .isGroup {
    overflow: visible;
    background: color-mix(in srgb, var(--colour, var(--quiet)) 6%, transparent);
  }

  .name {
    position: absolute;
    bottom: 100%;
    left: 4px;
    min-width: 120px;
    padding-bottom: 4px;
    font-size: 16px;
    font-weight: 600;
  }

  textarea {
    width: 100%;
    height: 100%;
  }
</style>
