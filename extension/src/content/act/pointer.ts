// The events of a person's mouse, in their order.
import { announceFocus } from "../hooks/shared";
import { divertDefault } from "./defaults";
import { focused, lineage, nextTask } from "./dom";
import { elementAt, type Touch } from "./reach";
import { restyle } from "./states";

export const focusable =
  "a[href], button, input, select, textarea, summary, [tabindex], [contenteditable]:not([contenteditable=false])";

let hovered: Element[] = [];

export function firePointer(type: string, { target, x, y }: Touch, more: PointerEventInit = {}): boolean {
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
  const event = /^(mouse|dblclick)/.test(type)
    ? new MouseEvent(type, init)
    : new PointerEvent(type, { pointerId: 1, pointerType: "mouse", isPrimary: true, ...init });
  return target.dispatchEvent(event);
}

function fireBoth(phase: string, touch: Touch, more?: PointerEventInit): void {
  firePointer(`pointer${phase}`, touch, more);
  firePointer(`mouse${phase}`, touch, more);
}

/** Moves the pointer onto an element, or off the page. It stays there until the next move. */
export function movePointer(touch: Touch | undefined, buttons = 0): void {
  const before = hovered;
  const after = touch ? lineage(touch.target) : [];
  const { x = -1, y = -1 } = touch ?? {};
  hovered = after;
  restyle(after);
  const [from] = before;
  const [to] = after;
  if (from && from !== to) fireBoth("out", { target: from, x, y }, { relatedTarget: to });
  for (const target of before) if (!after.includes(target)) fireBoth("leave", { target, x, y }, { relatedTarget: to });
  if (!touch) return;
  if (from !== to) fireBoth("over", touch, { relatedTarget: from });
  for (const target of after.toReversed()) {
    if (!before.includes(target)) fireBoth("enter", { target, x, y }, { relatedTarget: from });
  }
  if (!buttons) fireBoth("move", touch);
}

/** Presses a button. A page that cancels pointerdown gets no mouse events, and often moves the focus itself. */
export function pressButton(touch: Touch, init: PointerEventInit = {}): { mouse: boolean; cancelled: boolean } {
  const chain = lineage(touch.target);
  const mouse = firePointer("pointerdown", touch, { buttons: 1, pressure: 0.5, ...init, detail: 0 });
  const cancelled = !mouse || !firePointer("mousedown", touch, { buttons: 1, detail: 1, ...init });
  if (!cancelled) moveFocus(chain.find((element) => element.matches(focusable)));
  return { mouse, cancelled };
}

/** Moves or releases the pointer while its button is down. An element that has captured it gets the events. */
export function holdPointer(phase: "move" | "up", touch: Touch, captor: Element | undefined, mouse: boolean): void {
  const held = captor?.isConnected ? { ...touch, target: captor } : touch;
  const init = phase === "move" ? { buttons: 1, pressure: 0.5 } : {};
  movePointer(held, 1);
  firePointer(`pointer${phase}`, held, phase === "move" ? { ...init, button: -1 } : init);
  if (mouse) firePointer(`mouse${phase}`, held, init);
}

export function pressRight(touch: Touch): void {
  const { mouse } = pressButton(touch, { button: 2, buttons: 2 });
  // Selecting an item may redraw it.
  const release = {
    ...touch,
    target: touch.target.isConnected ? touch.target : (elementAt(touch.x, touch.y) ?? touch.target),
  };
  firePointer("pointerup", release, { button: 2 });
  if (mouse) firePointer("mouseup", release, { button: 2, detail: 1 });
  firePointer("auxclick", release, { button: 2, detail: 1 });
  firePointer("contextmenu", release, { button: 2 });
}

/** Presses and releases the button. No timer of the page's can redraw the target in between. */
export async function pressPointer(touch: Touch, detail = 1): Promise<void> {
  const chain = lineage(touch.target);
  const { mouse } = pressButton(touch, { detail });
  await Promise.resolve(); // Frameworks redraw in a microtask.
  // An icon may be swapped under the pointer. A whole item that went was chosen on mousedown.
  const target = touch.target.isConnected
    ? touch.target
    : chain.find((element) => element.isConnected && element.matches("a, button, [role=button]"));
  if (!target) return;
  const release = { ...touch, target };
  firePointer("pointerup", release);
  if (mouse) firePointer("mouseup", release, { detail });
  divertDefault(chain, () => firePointer("click", release, { detail }));
}

/** Focuses an element, or nothing. */
export function moveFocus(element: Element | undefined): void {
  const before = focused();
  if (before === element) return;
  if (element instanceof HTMLElement || element instanceof SVGElement) element.focus({ preventScroll: true });
  else if (before instanceof HTMLElement) before.blur();
  // A page without the system's focus, as behind the side panel, gets no focus events from Chrome.
  if (!document.hasFocus()) announceFocus(before, focused());
  restyle();
}

/** Drags along a level line. */
export async function sweep(from: Touch, x: number): Promise<void> {
  fireBoth("down", from, { buttons: 1 });
  await nextTask();
  fireBoth("move", { ...from, x }, { buttons: 1 });
  await nextTask();
  fireBoth("up", { ...from, x });
  await nextTask();
}
