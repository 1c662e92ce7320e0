// Finds the point at which a person would touch an element, or says why they could not.
import { shadowOf } from "../see";
import { controlOf, controls, lineage, quoted, refused } from "./dom";

export interface Touch {
  /** The innermost element at the point, which gets the events. */
  target: Element;
  x: number;
  y: number;
}

const probes = [
  [0.5, 0.5],
  [0.15, 0.5],
  [0.85, 0.5],
  [0.5, 0.15],
  [0.5, 0.85],
  [0.03, 0.1],
] as const;

/** Scrolls as far as is needed. Throws if the element is covered. */
export function reach(element: Element): Touch {
  let found = probe(element);
  for (const block of ["center", "start", "end"] as const) {
    if (found.touch) break;
    scrollTo(element, block);
    found = probe(element);
    if (!found.cover) break;
  }
  if (found.touch) return found.touch;
  if (found.cover) {
    throw refused(`${quoted(element)} is covered by ${quoted(found.cover)}`, "Deal with what covers it first");
  }
  if (lineage(element).some((part) => part.hasAttribute("inert"))) {
    throw refused(`${quoted(element)} takes no input at the moment`, "Deal with the open dialog first");
  }
  // What lies on it is a part of the same widget, such as a drawn box over its checkbox.
  const { x, y, width, height } = element.getBoundingClientRect();
  return { target: element, x: x + width / 2, y: y + height / 2 };
}

/** Like reach, and also throws if the element is disabled. */
export function reachEnabled(element: Element): Touch {
  const control = controlOf(element);
  if (control.matches(":disabled") || control.closest("button:disabled, [aria-disabled=true]")) {
    throw refused(`${quoted(element)} is disabled`, "Do what the page needs first, or choose another element");
  }
  return reach(aimOf(element));
}

export function scrollTo(element: Element, block: ScrollLogicalPosition): void {
  element.scrollIntoView({ block, inline: "nearest", behavior: "instant" });
}

function probe(element: Element): { touch?: Touch; cover?: Element } {
  const own = lineage(element);
  let cover: Element | undefined;
  for (const box of [...element.getClientRects()].slice(0, 3)) {
    for (const [across, down] of probes) {
      const x = box.left + box.width * across;
      const y = box.top + box.height * down;
      const target = elementAt(x, y);
      if (!target) continue;
      const chain = lineage(target);
      const depth = chain.indexOf(element);
      if (depth < 0) cover ??= chain.find((part) => !own.includes(part) && isLayer(part));
      else if (!hitsOtherControl(element, chain.slice(0, depth))) return { touch: { target, x, y } };
    }
  }
  return { cover };
}

/** A click on a card must not land on the card's Delete button. */
function hitsOtherControl(element: Element, inner: Element[]): boolean {
  return !shadowOf(element) && inner.some((part) => part.matches(controls) && part !== controlOf(element));
}

/** A link or button that holds all the words of a tab or a menu item is what a person aims at. */
function aimOf(element: Element): Element {
  const inner = element.matches(controls) ? null : element.querySelector("a[href], button");
  const words = element.textContent.trim();
  return inner && words && inner.textContent.trim() === words && inner.checkVisibility() ? inner : element;
}

function elementAt(x: number, y: number): Element | undefined {
  let element = document.elementFromPoint(x, y) ?? undefined;
  while (element) {
    const root = shadowOf(element);
    const inner = root?.elementsFromPoint(x, y).find((candidate) => candidate.getRootNode() === root);
    if (!inner) break;
    element = inner;
  }
  return element;
}

function isLayer(element: Element): boolean {
  if (element.matches(":modal, [aria-modal=true]")) return true;
  const { position } = getComputedStyle(element);
  const { width, height } = element.getBoundingClientRect();
  return position === "fixed" || (position === "absolute" && width >= innerWidth * 0.9 && height >= innerHeight * 0.9);
}
