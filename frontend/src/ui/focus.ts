/** For `{@attach}`. */
export function takeFocus(element: HTMLElement) {
  queueMicrotask(() => element.focus());
}

/** For what appears in place of the control that had the focus. It never interrupts typing elsewhere. */
export function takeLostFocus(element: HTMLElement) {
  setTimeout(() => document.activeElement === document.body && element.focus());
}

export function isTyping(event: Event): boolean {
  const [target] = event.composedPath();
  return (
    target instanceof HTMLElement &&
    (target.isContentEditable || target.matches("input:not([type=checkbox]), textarea, select"))
  );
}

/** Enter submits a text area's form, and Shift+Enter breaks the line. */
export function submitOnEnter(event: KeyboardEvent & { currentTarget: HTMLTextAreaElement }) {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  event.currentTarget.form?.requestSubmit();
}

export function submitted(handle: () => unknown): (event: SubmitEvent) => void {
  return (event) => {
    event.preventDefault();
    handle();
  };
}

export const MOD = /Mac|iPhone|iPad/.test(navigator.userAgent) ? "⌘" : "Ctrl";
