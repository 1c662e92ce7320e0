// The drag verb, for pages that follow the pointer and for those that use HTML's own dragging.
import { captureEvent } from "../hooks/wire";
import { descendants } from "../see";
import { lineage, nextTask, quoted, refused, type Steps } from "./dom";
import { firePointer, holdPointer, movePointer, pressButton } from "./pointer";
import { elementAt, reach, reachEnabled, scrollTo, type Touch } from "./reach";

const handles = "[class*=handle i], [class*=grip i], [aria-label*=drag i], [title*=drag i], [aria-label*=reorder i]";
const titles = "h1, h2, h3, h4, h5, h6, legend, [role=heading], [class*=header i], [class*=title i]";
/** Further than any library's threshold for telling a drag from a click. */
const nudge = 12;
const strides = 6;

export async function* drag(source: Element, target: Element): Steps {
  if (source.contains(target))
    throw refused(`${quoted(source)} holds ${quoted(target)}`, "Name another row to drop on");
  reach(target);
  const from = reachEnabled(handleOf(source, target) ?? source);
  const zones = [...new Set([bodyUnder(target, source) ?? target, target])];
  const refusal = refused(`${quoted(target)} does not take ${quoted(source)}`, "Name another row to drop on");
  const downwards = from.y < target.getBoundingClientRect().top;
  const hand = new Hand(from);
  try {
    yield* hand.lift();
    for (const zone of zones) {
      const to = pointIn(zone, zone === target ? (isPeer(source, target) ? (downwards ? 0.7 : 0.3) : 0.5) : 0.9);
      yield* hand.carry(zone, to);
      if (hand.drop()) return;
    }
    throw refusal;
  } finally {
    hand.letGo();
  }
}

/** The grip in the item that holds the source, where it has one. */
function handleOf(source: Element, target: Element): Element | undefined {
  const item = lineage(source)
    .slice(0, 4)
    .filter((part) => !part.contains(target));
  const grips = (part: Element) => /grab|move/.test(getComputedStyle(part).cursor);
  for (const part of item) {
    const found = [...descendants(part)].filter(
      (inner) => (inner.matches(handles) || (grips(inner) && !grips(part))) && inner.checkVisibility(),
    );
    const outer = found.filter((one) => !found.some((other) => other !== one && other.contains(one)));
    if (outer.length || part.matches("[draggable=true], li, tr")) return outer.length === 1 ? outer[0] : undefined;
  }
  return undefined;
}

/** A column is named by its title, and takes drops in the list below that. */
function bodyUnder(target: Element, source: Element): Element | undefined {
  if (isPeer(source, target)) return undefined;
  const title = lineage(target)
    .slice(0, 3)
    .findLast((part) => part.matches(titles) && !part.parentElement?.contains(source));
  const body = title?.nextElementSibling;
  return body && body.getBoundingClientRect().height > 0 ? body : undefined;
}

/** Whether the two lie in items of one list. */
function isPeer(source: Element, target: Element): boolean {
  const [own, other] = [lineage(source), lineage(target)];
  const depth = own.findIndex((part) => other.includes(part));
  return (
    depth > 0 && depth <= 3 && other.indexOf(own[depth] as Element) === depth && source.localName === target.localName
  );
}

function pointIn(zone: Element, down: number): { x: number; y: number } {
  const measure = () => {
    const { left, top, width, height } = zone.getBoundingClientRect();
    return { x: left + width / 2, y: top + height * down };
  };
  const { x, y } = measure();
  if (!elementAt(x, y) || !lineage(elementAt(x, y) as Element).includes(zone)) scrollTo(zone, "nearest");
  return measure();
}

/** The pointer with its button down. */
class Hand {
  private readonly over = new AbortController();
  private at: Touch;
  private captor?: Element;
  /** Whether the page gets mouse events, which it can turn off by cancelling pointerdown. */
  private mouse = true;
  /** Set when the browser, not the page, would carry the element. */
  private native?: { item: Element; data: DataTransfer; entered?: Element; accepted: boolean };

  constructor(private readonly from: Touch) {
    this.at = from;
  }

  async *lift(): Steps {
    const { from } = this;
    const capture = (event: Event) => {
      this.captor = event.composedPath()[0] as Element;
    };
    addEventListener(captureEvent, capture, { capture: true, signal: this.over.signal });
    movePointer(from);
    const { mouse, cancelled } = pressButton(from);
    this.mouse = mouse;
    yield; // A library may want the button held for a while.
    const item = lineage(from.target).find((part) => part instanceof HTMLElement && part.draggable);
    if (item && !cancelled) {
      this.native = { item, data: new DataTransfer(), accepted: false };
      if (this.fireDrag("dragstart", item)) firePointer("pointercancel", from);
      else this.native = undefined;
    }
    for (const by of [nudge / 2, nudge]) await this.move(from.target, from.x + by, from.y);
    yield;
  }

  async *carry(zone: Element, to: { x: number; y: number }): Steps {
    const { x, y } = this.at;
    // What lies on the way would take a native drag for itself, and move the target.
    for (let stride = this.native ? strides : 1; stride <= strides; stride++) {
      const share = stride / strides;
      await this.move(zone, x + (to.x - x) * share, y + (to.y - y) * share);
    }
    yield;
    await this.move(zone, to.x + 1, to.y);
    yield;
  }

  /** Reports whether the page may have taken it. */
  drop(): boolean {
    const { native, at } = this;
    if (native && !native.accepted) return false;
    if (native) this.fireDrag("drop", at.target);
    return true;
  }

  letGo(): void {
    const { native, at } = this;
    this.over.abort();
    if (native?.entered && !native.accepted) this.fireDrag("dragleave", native.entered);
    if (native) this.fireDrag("dragend", native.item);
    else holdPointer("up", at, this.captor, this.mouse);
  }

  private async move(fallback: Element, x: number, y: number): Promise<void> {
    const { native } = this;
    const target = elementAt(x, y) ?? fallback;
    this.at = { target, x, y };
    if (!native) holdPointer("move", this.at, this.captor, this.mouse);
    else {
      this.fireDrag("drag", native.item);
      if (native.entered !== target) {
        this.fireDrag("dragenter", target, native.entered);
        if (native.entered) this.fireDrag("dragleave", native.entered, target);
        native.entered = target;
      }
      native.accepted = !this.fireDrag("dragover", target);
    }
    await nextTask();
  }

  private fireDrag(type: string, target: Element, relatedTarget?: Element): boolean {
    const { x: clientX, y: clientY } = this.at;
    const init = { bubbles: true, cancelable: true, composed: true, view: window, clientX, clientY, relatedTarget };
    return target.dispatchEvent(new DragEvent(type, { ...init, dataTransfer: this.native?.data }));
  }
}
