// Small helpers that see through shadow roots.
import { Failure } from "../../failure";
import { nameOf, resolve, shadowOf } from "../see";

/** The steps of an action. Each `yield` waits for the page to settle. */
export type Steps = AsyncGenerator<void, void, void>;

export const controls =
  "a[href], button, input, select, textarea, summary, [role=button], [role=link], [role=checkbox], [role=switch]";

export function find(id: number): Element {
  const element = resolve(id);
  if (!element) throw new Failure("stale", "The element is no longer on the page", "Look again");
  return element;
}

/** The element and all that is drawn around it, innermost first. */
export function lineage(element: Element): Element[] {
  const chain: Element[] = [];
  for (let at: Element | null | undefined = element; at; at = parentOf(at)) chain.push(at);
  return chain;
}

function parentOf(element: Element): Element | undefined {
  const parent = element.parentNode;
  if (parent instanceof ShadowRoot) return parent.host;
  if (!(parent instanceof Element)) return undefined;
  // assignedSlot is null when the slot is in a closed root.
  const slots = shadowOf(parent)?.querySelectorAll("slot") ?? [];
  return [...slots].find((slot) => slot.assignedElements().includes(element)) ?? parent;
}

export function focused(): Element | undefined {
  let element = document.activeElement ?? undefined;
  for (let inner = element; inner; inner = shadowOf(inner)?.activeElement ?? undefined) element = inner;
  return element;
}

/** The control that a label stands for, or else the element itself. */
export function controlOf(element: Element): Element {
  return element.matches(controls) ? element : (element.closest("label")?.control ?? element);
}

/** A short name for messages. */
export function quoted(element: Element): string {
  const name = nameOf(element).replace(/\s+/g, " ").trim();
  return name ? JSON.stringify(name.length > 60 ? `${name.slice(0, 59)}…` : name) : "the element";
}

export function refused(message: string, remedy: string): Failure {
  return new Failure("refused", message.charAt(0).toUpperCase() + message.slice(1), remedy);
}

/** Tells the page that a control has a new value. */
export function announceChange(control: Element): void {
  control.dispatchEvent(new Event("input", { bubbles: true, composed: true }));
  control.dispatchEvent(new Event("change", { bubbles: true }));
}

/** A quicker test than isVisible, for a whole page. */
export function isDrawn(element: Element): boolean {
  return element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
}

let deadline = Infinity;

/** Sets the time after which nothing more may be done to the page, and fails if that has passed. */
export function actUntil(time: number): void {
  deadline = time;
  // The worker has reported a failure by now, as when the tab was frozen.
  if (Date.now() > deadline) throw new Failure("unknown", "The action ran out of time", "Look at the page again");
}

/** Lets the page's queued tasks run. Unlike a timer, a message is not throttled in a hidden tab. */
export async function nextTask(): Promise<void> {
  await new Promise<void>((done) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      done();
    };
    port2.postMessage(null);
  });
  actUntil(deadline);
}
