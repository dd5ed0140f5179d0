import type { ZoomTransform } from "d3-zoom";
import type { Graph } from "../api/schema";
import { isTodo, titleOf } from "../notes/paths";

// The most that one frame has time to draw. Beyond these limits, an even sample is drawn.
const MOST_LINES = 3_000;
const MOST_ROUND = 1_500;
const MOST_LABELS = 90;

export interface Scene {
  graph: Graph;
  neighbours: number[][];
  /** The notes, those with the most links first. */
  ranked: number[];
  places: Float32Array;
  view: ZoomTransform;
  marked: Set<number>;
  focus?: number;
  /** The end of a link that is being drawn from `linking.from`. */
  linking?: { from: number; to: [number, number] };
}

export const pointOf = ({ places, view }: Scene, note: number) => view.apply([places[2 * note], places[2 * note + 1]]);

export function radiusOf({ neighbours, view }: Scene, note: number): number {
  return Math.max((3.5 + Math.min(Math.sqrt(neighbours[note].length) * 1.3, 12)) * Math.min(view.k, 1.4), 1);
}

export function draw(canvas: HTMLCanvasElement, scene: Scene) {
  const { clientWidth: width, clientHeight: height } = canvas;
  const { graph, focus, marked, linking } = scene;
  // The canvas itself carries the theme's colours, in properties that it has no other use for.
  const {
    fontFamily,
    color: text,
    caretColor: accent,
    outlineColor: quiet,
    textDecorationColor: todo,
    backgroundColor: page,
  } = getComputedStyle(canvas);
  [canvas.width, canvas.height] = [width * devicePixelRatio, height * devicePixelRatio];
  const pen = canvas.getContext("2d")!;
  pen.scale(devicePixelRatio, devicePixelRatio);

  const points = graph.paths.map((_, note) => pointOf(scene, note));
  const inSight = points.map(([x, y]) => x > -20 && y > -20 && x < width + 20 && y < height + 20);
  const lit = focus === undefined ? marked : new Set([focus, ...scene.neighbours[focus]]);
  const seen = scene.ranked.filter((note) => inSight[note]);

  function line([x, y]: number[], [toX, toY]: number[]) {
    pen.beginPath();
    pen.moveTo(x, y);
    pen.lineTo(toX, toY);
    pen.stroke();
  }

  const lines = [];
  for (let at = 0; at < graph.links.length; at += 2)
    if (inSight[graph.links[at]] || inSight[graph.links[at + 1]]) lines.push(at);
  Object.assign(pen, { strokeStyle: quiet, globalAlpha: lit.size || lines.length > MOST_LINES ? 0.13 : 0.42 });
  for (let at = 0; at < lines.length; at += Math.ceil(lines.length / MOST_LINES))
    line(points[graph.links[lines[at]]], points[graph.links[lines[at] + 1]]);
  Object.assign(pen, { strokeStyle: accent, globalAlpha: 0.8 });
  if (focus !== undefined)
    scene.neighbours[focus].slice(0, MOST_LINES).forEach((other) => line(points[focus], points[other]));
  if (linking) line(points[linking.from], linking.to);

  const bands: [string, number, number[]][] = [
    [quiet, lit.size ? 0.3 : 1, seen.filter((note) => !lit.has(note) && !isTodo(graph.paths[note]))],
    [todo, lit.size ? 0.3 : 1, seen.filter((note) => !lit.has(note) && isTodo(graph.paths[note]))],
    [accent, 1, seen.filter((note) => lit.has(note))],
  ];
  for (const [fillStyle, globalAlpha, notes] of bands) {
    Object.assign(pen, { fillStyle, globalAlpha });
    notes.forEach((note, rank) => {
      const [[x, y], radius] = [points[note], radiusOf(scene, note)];
      if (rank > MOST_ROUND || radius < 1.5) return pen.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
      pen.beginPath();
      pen.arc(x, y, radius, 0, 2 * Math.PI);
      pen.fill();
    });
  }

  // A label is left out where it would cover that of a note with more links.
  const taken: number[][] = [];
  const named = lit.size ? [...(focus === undefined ? [] : [focus]), ...bands[2][2]] : seen;
  Object.assign(pen, {
    fillStyle: text,
    strokeStyle: page,
    lineWidth: 3,
    lineJoin: "round",
    globalAlpha: 1,
    textAlign: "center",
    font: `12px ${fontFamily}`,
  });
  for (const note of named.slice(0, 4 * MOST_LABELS)) {
    const label = titleOf(graph.paths[note]).replace(/(.{30}).{2,}/u, "$1…");
    const half = label.length * 3.4 + 4;
    const x = inSight[note] ? Math.max(half, Math.min(points[note][0], width - half)) : points[note][0];
    const y = points[note][1] + radiusOf(scene, note) + 13;
    if (
      taken.length > MOST_LABELS ||
      taken.some((other) => Math.abs(other[0] - x) < other[2] + half && Math.abs(other[1] - y) < 16)
    )
      continue;
    taken.push([x, y, half]);
    pen.strokeText(label, x, y);
    pen.fillText(label, x, y);
  }
}
