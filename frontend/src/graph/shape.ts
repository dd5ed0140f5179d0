import type { Graph } from "../api/schema";

/** For each note, those that it links to or is linked from. */
export function neighboursIn({ paths, links }: Graph): number[][] {
  const neighbours = paths.map((): number[] => []);
  for (let at = 0; at < links.length; at += 2) {
    neighbours[links[at]].push(links[at + 1]);
    neighbours[links[at + 1]].push(links[at]);
  }
  return neighbours;
}

export function within(neighbours: number[][], centre: number, steps: number): Set<number> {
  const reached = new Set([centre]);
  while (steps--) for (const note of [...reached]) neighbours[note].forEach((other) => reached.add(other));
  return reached;
}

export function only({ paths, links }: Graph, keeps: (note: number) => boolean): Graph {
  const part: Graph = { paths: [], links: [] };
  const numbers = paths.map((path, note) => (keeps(note) ? part.paths.push(path) - 1 : -1));
  for (let at = 0; at < links.length; at += 2) {
    const ends = [numbers[links[at]], numbers[links[at + 1]]];
    if (!ends.includes(-1)) part.links.push(...ends);
  }
  return part;
}
