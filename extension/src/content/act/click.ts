import { Failure } from "../../failure";
import { refused } from "./dom";
import { movePointer, pressPointer } from "./pointer";
import { reach, reachEnabled } from "./reach";

/** Moves onto an element and clicks it. `again` finds it if the pointer's arrival redraws it. */
export async function click(element: Element, again?: () => Element): Promise<void> {
  let touch = reachEnabled(element);
  movePointer(touch);
  await Promise.resolve(); // Frameworks redraw in a microtask.
  if (!touch.target.isConnected) {
    const twin = element.isConnected ? element : again?.();
    if (!twin) throw new Failure("stale", "The element went away under the pointer", "Look again");
    touch = reach(twin);
  }
  await pressPointer(touch);
}

/** Clicks the veil around a modal, in a corner where it is bare. */
export async function clickVeil(): Promise<void> {
  const inset = 4;
  for (const x of [inset, document.documentElement.clientWidth - inset]) {
    const y = innerHeight - inset;
    const target = document.elementFromPoint(x, y);
    if (!target || target.closest("a, button") || !isVeil(target)) continue;
    movePointer({ target, x, y });
    return pressPointer({ target, x, y });
  }
  throw refused("The layer has no veil to click", "Use one of its buttons");
}

function isVeil(element: Element): boolean {
  const { width, height } = element.getBoundingClientRect();
  const floats = /fixed|absolute/.test(getComputedStyle(element).position);
  return element.matches(":modal") || (floats && width >= innerWidth * 0.9 && height >= innerHeight * 0.9);
}
