export interface Timing {
  due?: string | null;
  repeat?: string | null;
}

export interface Picking extends Timing {
  /** The popover opens beside it. */
  opener: HTMLElement;
  /** A routine's day follows from its repeat. A checkbox's repeat is written in its note, and it must keep a day. */
  only?: "repeat" | "day";
  save: (change: Timing) => Promise<unknown>;
}

/** The date that is being picked. There is one popover for all lines, because a line may move while it is open. */
export const picking = $state<{ now?: Picking }>({});

export function isRoutine({ status, repeats }: { status: string; repeats: boolean }): boolean {
  return repeats && (status === "scheduled" || status === "paused");
}
