// The events of a person's mouse, in their order.
import { divertDefault } from "./defaults";
import { focused, lineage, nextTask } from "./dom";
import { markHovered } from "./hover";
import type { Touch } from "./reach";

const focusable =
  "a[href], button, input, select, textarea, summary, [tabindex], [contenteditable]:not([contenteditable=false])";

let hovered: Element[] = [];

function fire(type: string, { target, x, y }: Touch, more: PointerEventInit = {}): boolean {
  const bubbles = !/enter|leave/.test(type);
  const init = {
    bubbles,
    cancelable: bubbles,
    composed: bubbles,
    view: window,
    clientX: x,
    clientY: y,
    screenX: x,
    screenY: y,
    ...more,
  };
  const event = type.startsWith("mouse")
    ? new MouseEvent(type, init)
    : new PointerEvent(type, { pointerId: 1, pointerType: "mouse", isPrimary: true, ...init });
  return target.dispatchEvent(event);
}

function fireBoth(phase: string, touch: Touch, more?: PointerEventInit): void {
  fire(`pointer${phase}`, touch, more);
  fire(`mouse${phase}`, touch, more);
}

/** Moves the pointer onto an element, or off the page. It stays there until the next move. */
export function movePointer(touch: Touch | undefined): void {
  const before = hovered;
  const after = touch ? lineage(touch.target) : [];
  const { x = -1, y = -1 } = touch ?? {};
  hovered = after;
  markHovered(before, after);
  const [from] = before;
  const [to] = after;
  if (from && from !== to) fireBoth("out", { target: from, x, y }, { relatedTarget: to });
  for (const target of before) if (!after.includes(target)) fireBoth("leave", { target, x, y }, { relatedTarget: to });
  if (!touch) return;
  if (from !== to) fireBoth("over", touch, { relatedTarget: from });
  for (const target of after.toReversed()) {
    if (!before.includes(target)) fireBoth("enter", { target, x, y }, { relatedTarget: from });
  }
  fireBoth("move", touch);
}

/** Presses and releases the button. No timer of the page's can redraw the target in between. */
export async function pressPointer(touch: Touch): Promise<void> {
  const chain = lineage(touch.target);
  const mouse = fire("pointerdown", touch, { buttons: 1, pressure: 0.5 });
  if (!mouse || fire("mousedown", touch, { buttons: 1, detail: 1 })) {
    // A page that cancels pointerdown often moves the focus itself.
    if (mouse) moveFocus(chain.find((element) => element.matches(focusable)));
  }
  await Promise.resolve(); // Frameworks redraw in a microtask.
  // An icon may be swapped under the pointer. A whole item that went was chosen on mousedown.
  const target = touch.target.isConnected
    ? touch.target
    : chain.find((element) => element.isConnected && element.matches("a, button, [role=button]"));
  if (!target) return;
  const release = { ...touch, target };
  fire("pointerup", release);
  if (mouse) fire("mouseup", release, { detail: 1 });
  divertDefault(chain, () => fire("click", release, { detail: 1 }));
}

/** Focuses an element, or nothing. */
export function moveFocus(element: Element | undefined): void {
  const before = focused();
  if (before === element) return;
  if (element instanceof HTMLElement || element instanceof SVGElement) element.focus({ preventScroll: true });
  else if (before instanceof HTMLElement) before.blur();
  // A page without the system's focus, as behind the side panel, gets no focus events from Chrome.
  const after = focused();
  if (document.hasFocus() || after === before) return;
  if (before && before !== document.body) fireFocus(before, "blur", "focusout", after);
  if (after && after !== document.body) fireFocus(after, "focus", "focusin", before);
}

function fireFocus(element: Element, plain: string, bubbling: string, other: Element | undefined): void {
  const relatedTarget = other === document.body ? null : other;
  element.dispatchEvent(new FocusEvent(plain, { composed: true, relatedTarget }));
  element.dispatchEvent(new FocusEvent(bubbling, { bubbles: true, composed: true, relatedTarget }));
}

/** Drags along a level line. */
export async function drag(from: Touch, x: number): Promise<void> {
  fireBoth("down", from, { buttons: 1 });
  await nextTask();
  fireBoth("move", { ...from, x }, { buttons: 1 });
  await nextTask();
  fireBoth("up", { ...from, x });
  await nextTask();
}
