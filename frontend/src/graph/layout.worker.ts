/** Lays the graph out away from the page's thread, and sends the places after each step. */
import { forceLink, forceManyBody, forceSimulation, forceX, forceY, type SimulationNodeDatum } from "d3-force";

export type Order =
  { places: Float32Array; links: number[]; heat: number; run: number } | { held: number; at?: [number, number] };

const LARGE = 2_000;
const simulation = forceSimulation<SimulationNodeDatum>().stop();
let run = 0;

function tell() {
  const places = Float32Array.from(simulation.nodes().flatMap(({ x, y }) => [x!, y!]));
  postMessage({ run, places }, { transfer: [places.buffer] });
}

simulation.on("tick", tell);

onmessage = ({ data }: MessageEvent<Order>) => {
  if ("held" in data) {
    Object.assign(simulation.nodes()[data.held], { fx: data.at?.[0], fy: data.at?.[1] });
    simulation.alphaTarget(data.at ? 0.15 : 0).restart();
    return;
  }
  const { places, links } = data;
  const nodes = Array.from({ length: places.length / 2 }, (_, at) => ({ x: places[2 * at], y: places[2 * at + 1] }));
  const pairs = Array.from({ length: links.length / 2 }, (_, at) => ({
    source: links[2 * at],
    target: links[2 * at + 1],
  }));
  const isLarge = nodes.length > LARGE;
  run = data.run;
  simulation
    .force("links", null)
    .nodes(nodes)
    .force("links", forceLink(pairs).distance(60))
    .force(
      "apart",
      forceManyBody()
        .strength(-130)
        .theta(isLarge ? 1.5 : 0.9),
    )
    .force("x", forceX().strength(0.06))
    .force("y", forceY().strength(0.08))
    .alphaDecay(isLarge ? 0.05 : 0.03)
    .alpha(data.heat)
    .tick(isLarge || data.heat < 1 ? 0 : 100)
    .restart();
  tell();
};
