import { Failure } from "../../failure";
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
