// Marks the element that is about to be used. An animation changes nothing in
// the DOM, so neither the page nor the table can see the mark.
import { find } from "./dom";
import { scrollTo } from "./reach";

let mark: Animation | undefined;

export function outline(id: number): void {
  clearOutline();
  if (!id) return;
  const element = find(id);
  const { top, bottom } = element.getBoundingClientRect();
  if (bottom < 0 || top > innerHeight) scrollTo(element, "center");
  const look = { outline: "3px solid #e8590c", outlineOffset: "1px" };
  mark = element.animate([look, look], { fill: "forwards" });
}

export function clearOutline(): void {
  mark?.cancel();
  mark = undefined;
}
