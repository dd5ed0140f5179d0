const MOST_CHARS = 20_000_000;
const RUN_CHARS = 5;

/** The texts that an open file has had. They show whether another program edited the newest or an older one. */
export class History {
  #states: { text: string; isTyped: boolean }[] = [];

  get newest(): string {
    return this.#states.at(-1)?.text ?? "";
  }

  add(text: string, isTyped: boolean) {
    if (!isTyped && !this.#states.some((state) => state.isTyped)) this.#states = [];
    this.#states.push({ text, isTyped });
    let chars = this.#states.reduce((sum, state) => sum + state.text.length, 0);
    while (chars > MOST_CHARS && this.#states.length > 2) chars -= this.#states.splice(1, 1)[0].text.length;
  }

  /** The earlier text that `found` is most like, if something was typed and saved after that one. */
  olderCopyIn(found: string): string | undefined {
    if (!this.#states.some((state) => state.isTyped)) return undefined;
    const lines = found.split("\n");
    const distances = this.#states.map((state) => distance(state.text.split("\n"), lines));
    const nearest = distances.lastIndexOf(Math.min(...distances));
    return this.#states.slice(nearest + 1).some((state) => state.isTyped) ? this.#states[nearest].text : undefined;
  }
}

/** How many short runs of characters only one side has. Runs, unlike words, also suit scripts without spaces. */
function distance(lines: string[], otherLines: string[]): number {
  const [own, others] = unshared(lines, otherLines);
  return unshared(own.flatMap(runsIn), others.flatMap(runsIn)).flat().length;
}

function runsIn(line: string): string[] {
  const edge = "\n".repeat(RUN_CHARS - 1);
  const padded = edge + line + edge;
  return Array.from({ length: line.length + edge.length }, (_, start) => padded.slice(start, start + RUN_CHARS));
}

/** What is left of each list once all that they have in common is taken out. */
function unshared(first: string[], second: string[]): [string[], string[]] {
  const surplus = new Map<string, number>();
  for (const item of first) surplus.set(item, (surplus.get(item) ?? 0) + 1);
  for (const item of second) surplus.set(item, (surplus.get(item) ?? 0) - 1);
  const left: [string[], string[]] = [[], []];
  for (const [item, count] of surplus) {
    for (let copy = 0; copy < Math.abs(count); copy++) left[count > 0 ? 0 : 1].push(item);
  }
  return left;
}
