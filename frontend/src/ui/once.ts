const working = new WeakSet<Element>();

/** For a button whose work must not be done twice. It ignores a double click's second half, and clicks while it works. */
export const once = (work: (button: HTMLElement) => unknown) => async (event: MouseEvent) => {
  const button = (event.target as Element).closest("button")!;
  if (event.detail > 1 || working.has(button)) return;
  working.add(button);
  try {
    await work(button);
  } finally {
    working.delete(button);
  }
};
