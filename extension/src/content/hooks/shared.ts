// What the browser would do for a person, where both worlds have to do it themselves.

/** Sends the events of a move of the focus, which Chrome keeps from a page that lacks the system's. */
export function announceFocus(before: Element | null | undefined, after: Element | null | undefined): void {
  const [from, to] = [before, after].map((element) => (element === document.body ? null : (element ?? null)));
  if (from === to) return;
  const fire = (element: Element, plain: string, bubbling: string, relatedTarget?: Element | null) => {
    element.dispatchEvent(new FocusEvent(plain, { composed: true, relatedTarget }));
    element.dispatchEvent(new FocusEvent(bubbling, { bubbles: true, composed: true, relatedTarget }));
  };
  if (from) fire(from, "blur", "focusout", to);
  if (to) fire(to, "focus", "focusin", from);
}

/** Asks the page what a copy would put on the clipboard. It is empty if the page leaves that to the browser. */
export function offeredCopy(target: Element): DataTransfer {
  const clipboardData = new DataTransfer();
  target.dispatchEvent(new ClipboardEvent("copy", { clipboardData, bubbles: true, cancelable: true, composed: true }));
  return clipboardData;
}

/** The text that a copy takes while the focus is on this element. */
export function copiedText(active: Element): string {
  const offered = offeredCopy(active).getData("text/plain");
  if (offered || active.matches("[type=password]")) return offered;
  const box = active instanceof HTMLInputElement || active instanceof HTMLTextAreaElement;
  return (box && active.value.slice(active.selectionStart ?? 0, active.selectionEnd ?? 0)) || String(getSelection());
}
