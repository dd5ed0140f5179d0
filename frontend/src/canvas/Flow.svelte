<script lang="ts">
  import {
    Background,
    ConnectionMode,
    Controls,
    MarkerType,
    Panel,
    SvelteFlow,
    useSvelteFlow,
    type Edge,
    type Node,
    type OnConnectEnd,
  } from "@xyflow/svelte";
  import { untrack } from "svelte";
  import { isTyping } from "../ui/focus";
  import CardView from "./CardView.svelte";
  import { theEdits } from "./edits.svelte";
  import { colourOf, facing, holds, SIDES, type Card, type List } from "./format";
  import Toolbar from "./Toolbar.svelte";

  type CardNode = Node<{ card: Card }>;
  type Change = [List, string, object?];

  const [edits, flow] = [theEdits(), useSvelteFlow()];
  const startsEmpty = !edits.board.cards.length;
  let nodes = $state.raw<CardNode[]>([]);
  let edges = $state.raw<Edge[]>([]);
  let frame: HTMLElement;

  $effect.pre(() => {
    const { cards, arrows } = edits.board;
    const old = untrack(
      () => new Map<string, Partial<CardNode> | Edge>([...edges, ...nodes].map((one) => [one.id, one])),
    );
    const byId = new Map(cards.map((card) => [card.id, card]));
    nodes = cards.map((card) => {
      const { id, x, y, width, height } = card;
      const { selected, measured } = (old.get(id) ?? {}) as Partial<CardNode>;
      return {
        id,
        type: "card",
        position: { x, y },
        width,
        height,
        selected,
        measured,
        data: { card },
        zIndex: card.type === "group" ? -1 : 1,
        ariaLabel: (card.label ?? card.file ?? card.text ?? card.url)?.slice(0, 80) || "A card",
      };
    });
    edges = arrows.map(({ id, fromNode, toNode, fromSide, toSide, fromEnd, toEnd, label, color }) => {
      const [from, to, stroke] = [byId.get(fromNode)!, byId.get(toNode)!, colourOf(color) ?? "#8b8d98"];
      const head = { type: MarkerType.ArrowClosed, color: stroke };
      return {
        ...{
          id,
          label,
          source: fromNode,
          target: toNode,
          selected: old.get(id)?.selected,
          style: `--xy-edge-stroke: ${stroke}`,
        },
        sourceHandle: SIDES.includes(fromSide!) ? fromSide : facing(from, to),
        targetHandle: SIDES.includes(toSide!) ? toSide : facing(to, from),
        markerStart: fromEnd === "arrow" ? head : undefined,
        markerEnd: toEnd === "none" ? undefined : head,
      };
    });
  });

  /** A group takes along the cards that lay inside it. */
  function carry(dragged: CardNode[]) {
    for (const { data, position } of dragged.filter(({ data }) => data.card.type === "group")) {
      const isCarried = (node: CardNode) =>
        holds(data.card, node.data.card) && !dragged.some(({ id }) => id === node.id);
      const along = ({ x, y }: Card) => ({ x: x + position.x - data.card.x, y: y + position.y - data.card.y });
      nodes = nodes.map((node) => (isCarried(node) ? { ...node, position: along(node.data.card) } : node));
    }
  }

  function keepPlaces() {
    const moved = nodes.filter(({ position, data }) => position.x !== data.card.x || position.y !== data.card.y);
    edits.change(
      ...moved.map(({ id, position }): Change => [
        "nodes",
        id,
        { x: Math.round(position.x), y: Math.round(position.y) },
      ]),
    );
  }

  function add(card: Partial<Card> & { width: number; height: number }, at?: { x: number; y: number }) {
    const { left, top, width, height } = frame.getBoundingClientRect();
    const middle = flow.screenToFlowPosition(at ?? { x: left + width / 2, y: top + height / 2 });
    const x = Math.round(middle.x - card.width / 2);
    let y = Math.round(middle.y - card.height / 2);
    const covers = (other: Card) =>
      other.type !== "group" &&
      x < other.x + other.width &&
      other.x < x + card.width &&
      y < other.y + other.height &&
      other.y < y + card.height;
    for (let under; !at && card.type !== "group" && (under = edits.board.cards.find(covers));)
      y = under.y + under.height + 20;
    const id = edits.add("nodes", { ...card, x, y });
    if (card.type !== "file") edits.typingIn = id;
  }

  /** An arrow may end anywhere on a card, and not only on one of its dots. */
  const onconnectend: OnConnectEnd = (event, { isValid, fromNode, fromHandle }) => {
    const { clientX: x, clientY: y } = "changedTouches" in event ? event.changedTouches[0] : event;
    const point = flow.screenToFlowPosition({ x, y });
    const from = edits.board.cards.find(({ id }) => id === fromNode?.id);
    const to = edits.board.cards.findLast(
      (card) => card.type !== "group" && holds(card, { id: "", ...point, width: 0, height: 0 }),
    );
    if (!isValid && from && to && to !== from)
      edits.add("edges", { fromNode: from.id, fromSide: fromHandle?.id, toNode: to.id, toSide: facing(to, from) });
  };

  function typeIn({ target }: Event) {
    const id = (target as HTMLElement).closest<HTMLElement>(".svelte-flow__node")?.dataset.id;
    const type = edits.board.cards.find((card) => card.id === id)?.type ?? "";
    if (!edits.isFixed && ["text", "link", "group"].includes(type)) edits.typingIn = id;
  }

  function ondblclick(event: MouseEvent) {
    const isOnBlank = (event.target as HTMLElement).matches(".svelte-flow__pane");
    if (isOnBlank) add({ type: "text", text: "", width: 250, height: 100 }, event);
    else typeIn(event);
  }

  function onkeydown(event: KeyboardEvent) {
    if (isTyping(event) || document.querySelector(":modal")) return;
    if (event.key === "F2") typeIn(event);
    else if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
    else if (event.shiftKey) edits.redo();
    else edits.undo();
  }
</script>

<svelte:window
  {onkeydown}
  onkeyup={({ key }) => key.startsWith("Arrow") && (carry(nodes.filter((one) => one.selected)), keepPlaces())}
/>

<div class="frame" role="presentation" bind:this={frame} {ondblclick}>
  <SvelteFlow
    bind:nodes
    bind:edges
    nodeTypes={{ card: CardView }}
    fitView={!startsEmpty}
    fitViewOptions={{ minZoom: 0.1, maxZoom: 1, padding: "7%" }}
    minZoom={0.1}
    connectionMode={ConnectionMode.Loose}
    nodesDraggable={!edits.isFixed}
    deleteKey={edits.isFixed ? null : ["Delete", "Backspace"]}
    elevateNodesOnSelect={false}
    zoomOnDoubleClick={false}
    proOptions={{ hideAttribution: true }}
    onnodedrag={({ nodes }) => carry(nodes)}
    {onconnectend}
    onnodedragstop={keepPlaces}
    onbeforeconnect={({ source, sourceHandle, target, targetHandle }) =>
      void edits.add("edges", { fromNode: source, fromSide: sourceHandle, toNode: target, toSide: targetHandle })}
    ondelete={(gone) =>
      edits.change(
        ...gone.edges.map(({ id }): Change => ["edges", id]),
        ...gone.nodes.map(({ id }): Change => ["nodes", id]),
      )}
  >
    <Background />
    <Controls showLock={false} />
    {#if !edits.isFixed}
      <Panel position="top-center">
        <Toolbar
          cards={nodes.filter((one) => one.selected).map(({ id }) => id)}
          arrows={edges.filter((one) => one.selected).map(({ id }) => id)}
          {add}
        />
      </Panel>
    {/if}
  </SvelteFlow>
</div>

<style>
  .frame {
    flex: 1;
    min-height: 0;
    --xy-background-color: var(--side);
    --xy-background-pattern-color: var(--edge);
    --xy-edge-stroke-width: 1.6;
    --xy-edge-stroke-selected: var(--accent);
    --xy-edge-label-background-color: var(--side);
    --xy-edge-label-color: var(--text);
    --xy-handle-background-color: var(--accent);
    --xy-handle-border-color: var(--raised);
    --xy-controls-button-background-color: var(--raised);
    --xy-controls-button-background-color-hover: var(--hover);
    --xy-controls-button-border-color: var(--line);
    --xy-controls-button-color: var(--quiet);

    :global {
      .svelte-flow {
        color-scheme: inherit;
      }

      .svelte-flow__panel {
        margin-block: 12px;
      }

      .svelte-flow__controls {
        margin-left: 12px;
      }

      .svelte-flow__handle {
        width: 12px;
        height: 12px;
        opacity: 0;
      }

      .svelte-flow__node:is(:hover, .selected) .svelte-flow__handle {
        opacity: 1;
      }

      .svelte-flow__edge-label {
        font-size: 13px;
        white-space: nowrap;
      }
    }
  }
</style>
