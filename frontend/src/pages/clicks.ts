/** For how long a browser counts a frame as just used, with a little to spare. */
const ACTIVATION_MS = 5_500;

let typedInAppAt = -Infinity;
addEventListener("keydown", () => (typedInAppAt = performance.now()), true);
// A page can take the focus from a field before the first key is pressed.
addEventListener("focusin", ({ target }) => {
  if (target instanceof Element && target.matches(":read-write")) typedInAppAt = performance.now();
});

/**
 * Whether a message comes from a page that the person has just used.
 *
 * The browser's own flag tells, unless the page has taken the focus and caught a key that was meant for the app.
 */
export function isFromClick(event: MessageEvent): boolean {
  const { userActivation } = event as { userActivation?: UserActivation };
  return userActivation?.isActive === true && performance.now() - typedInAppAt > ACTIVATION_MS;
}

/** The browser's flag does not count clicks, so each time it is raised allows one action. */
export class Clicks {
  #spentAt = -Infinity;

  spend(event: MessageEvent): boolean {
    if (!isFromClick(event) || performance.now() - this.#spentAt < ACTIVATION_MS) return false;
    this.#spentAt = performance.now();
    return true;
  }
}

/** Whether this browser obeys the header that closes WebRTC and bare connections to a page. */
export function closesAllRoutes(): boolean {
  const { userAgentData } = navigator as { userAgentData?: { brands: { brand: string; version: string }[] } };
  return !!userAgentData?.brands.some(({ brand, version }) => brand === "Chromium" && parseInt(version) >= 152);
}
