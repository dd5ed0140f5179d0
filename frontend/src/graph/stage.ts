import { select } from "d3-selection";
import { zoom, zoomIdentity } from "d3-zoom";
import type { Graph } from "../api/schema";
import { draw, pointOf, radiusOf, type Scene } from "./drawing";
import type { Order } from "./layout.worker";
import { neighboursIn } from "./shape";

export interface Gestures {
  open: (path: string) => void;
  link: (from: string, to: string) => void;
  hover: (path?: string) => void;
}

const CLICK_PIXELS = 4;

/** The graph on a canvas: its layout, its zoom, and what the pointer does to it. */
export class Stage {
  #scene: Scene = {
    graph: { paths: [], links: [] },
    neighbours: [],
    ranked: [],
    places: new Float32Array(),
    view: zoomIdentity,
    marked: new Set(),
  };
  #worker = new Worker(new URL("./layout.worker.ts", import.meta.url), { type: "module" });
  #zoom = zoom<HTMLCanvasElement, unknown>().scaleExtent([0.01, 6]);
  #resizes = new ResizeObserver(() => this.redraw());
  #held?: { note: number; start: [number, number]; isDragged: boolean };
  #followsLayout = true;
  #frame = 0;
  #run = 0;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly gestures: Gestures,
  ) {
    this.#zoom.filter((event) => event.type === "wheel" || (!event.button && !this.#held));
    this.#zoom.on("zoom", ({ transform, sourceEvent }) => {
      this.#scene.view = transform;
      this.#followsLayout &&= !sourceEvent;
      this.redraw();
    });
    select(canvas).call(this.#zoom);
    this.#resizes.observe(canvas);
    this.#worker.onmessage = ({ data }) => {
      if (data.run !== this.#run) return;
      this.#scene.places = data.places;
      if (this.#followsLayout) this.fit();
      this.redraw();
    };
    canvas.onpointerdown = (event) => this.#press(event);
    canvas.onpointermove = (event) => this.#move(event);
    canvas.onpointerup = canvas.onpointercancel = (event) => this.#release(event);
  }

  /** A note that was there before keeps its place. */
  show(graph: Graph) {
    const old = this.#scene;
    if (JSON.stringify(graph) === JSON.stringify(old.graph)) return;
    const was = new Map(old.graph.paths.map((path, note) => [path, note]));
    const places = Float32Array.from(
      graph.paths.flatMap((path, note) => {
        const [before, radius, angle] = [was.get(path), 25 * Math.sqrt(note + 0.5), note * 2.4];
        return before === undefined
          ? [radius * Math.cos(angle), radius * Math.sin(angle)]
          : [old.places[2 * before], old.places[2 * before + 1]];
      }),
    );
    const neighbours = neighboursIn(graph);
    const ranked = [...graph.paths.keys()].sort((a, b) => neighbours[b].length - neighbours[a].length);
    const isMuchTheSame = was.size && Math.abs(was.size - graph.paths.length) < 3;
    this.#scene = { graph, neighbours, ranked, places, view: old.view, marked: new Set() };
    this.#held = undefined;
    this.#order({ places, links: graph.links, heat: isMuchTheSame ? 0.1 : 1, run: ++this.#run });
    if (!isMuchTheSame) this.fit();
  }

  mark(isMarked: (path: string) => boolean) {
    const { paths } = this.#scene.graph;
    this.#scene.marked = new Set([...paths.keys()].filter((note) => isMarked(paths[note])));
    this.redraw();
  }

  fit() {
    const [{ places }, { clientWidth: width, clientHeight: height }] = [this.#scene, this.canvas];
    const [[left, right], [top, bottom]] = [0, 1].map((axis) =>
      places.reduce(
        ([low, high], value, at) => (at % 2 === axis ? [Math.min(low, value), Math.max(high, value)] : [low, high]),
        [0, 0],
      ),
    );
    const scale = Math.min((0.85 * width) / (right - left + 1), (0.88 * height) / (bottom - top + 1), 1.6);
    const view = zoomIdentity
      .translate(width / 2, height / 2)
      .scale(scale)
      .translate(-(left + right) / 2, -(top + bottom) / 2);
    this.#followsLayout = true;
    this.#zoom.transform(select(this.canvas), view);
  }

  redraw() {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      draw(this.canvas, this.#scene);
    });
  }

  close() {
    this.#worker.terminate();
    this.#resizes.disconnect();
    cancelAnimationFrame(this.#frame);
  }

  #order(order: Order) {
    this.#worker.postMessage(order);
  }

  #noteAt({ offsetX, offsetY, pointerType }: PointerEvent): number | undefined {
    let [nearest, reach] = [undefined as number | undefined, pointerType === "touch" ? 16 : 5];
    for (const note of this.#scene.ranked) {
      const [x, y] = pointOf(this.#scene, note);
      const gap = Math.hypot(x - offsetX, y - offsetY) - radiusOf(this.#scene, note);
      if (gap < reach) [nearest, reach] = [note, gap];
    }
    return nearest;
  }

  #press(event: PointerEvent) {
    const note = event.button ? undefined : this.#noteAt(event);
    if (note === undefined) return;
    this.#held = { note, start: [event.offsetX, event.offsetY], isDragged: false };
    this.#scene.linking = event.altKey ? { from: note, to: this.#held.start } : undefined;
    this.#followsLayout = false;
    this.canvas.setPointerCapture(event.pointerId);
  }

  #move(event: PointerEvent) {
    const [scene, held, at] = [this.#scene, this.#held, [event.offsetX, event.offsetY] as [number, number]];
    if (held) held.isDragged ||= Math.hypot(at[0] - held.start[0], at[1] - held.start[1]) > CLICK_PIXELS;
    if (scene.linking) scene.linking.to = at;
    else if (held?.isDragged) return this.#order({ held: held.note, at: scene.view.invert(at) });
    const focus = this.#noteAt(event);
    if (focus === scene.focus && !scene.linking) return;
    scene.focus = focus;
    this.gestures.hover(focus === undefined ? undefined : scene.graph.paths[focus]);
    this.redraw();
  }

  #release(event: PointerEvent) {
    const [{ linking, graph }, held, under] = [this.#scene, this.#held, this.#noteAt(event)];
    this.#held = this.#scene.linking = undefined;
    this.redraw();
    if (held?.isDragged && !linking) this.#order({ held: held.note });
    else if (!held || event.type === "pointercancel") return;
    else if (!linking) this.gestures.open(graph.paths[held.note]);
    else if (under !== undefined && under !== held.note) this.gestures.link(graph.paths[held.note], graph.paths[under]);
  }
}
