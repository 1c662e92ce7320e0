// Sliders and steppers that a page draws itself.
import { numberWithin } from "./dates";
import { nextTask, quoted, refused } from "./dom";
import { pressKey } from "./keyboard";
import { drag, moveFocus } from "./pointer";

const maxPresses = 2000;

export async function slide(slider: Element, text: string): Promise<void> {
  const min = Number(slider.ariaValueMin ?? 0);
  const max = Number(slider.ariaValueMax ?? (slider.role === "slider" ? 100 : Number.MAX_SAFE_INTEGER));
  const wanted = numberWithin(slider, text, min, max);
  const gap = () => wanted - Number(slider.ariaValueNow);
  const start = gap();
  moveFocus(slider);
  for (const [more, less] of [
    ["ArrowRight", "ArrowLeft"],
    ["ArrowUp", "ArrowDown"],
  ] as const) {
    for (let presses = 0; gap() !== 0 && presses < maxPresses; presses++) {
      const before = gap();
      pressKey({ key: before > 0 ? more : less });
      await nextTask();
      if (!(Math.abs(gap()) < Math.abs(before))) {
        if (Math.abs(gap()) > Math.abs(before)) pressKey({ key: before > 0 ? less : more });
        break;
      }
    }
    if (gap() !== start || start === 0) return;
  }
  // It ignores the keyboard. The role is on the thumb or on the whole track.
  const box = slider.getBoundingClientRect();
  const track = box.width > box.height * 3 ? box : (slider.parentElement?.getBoundingClientRect() ?? box);
  const from = { target: slider, x: box.left + box.width / 2, y: box.top + box.height / 2 };
  await drag(from, track.left + (track.width * (wanted - min)) / (max - min));
  if (gap() === start) throw refused(`${quoted(slider)} does not respond to keys or to dragging`, "Set it by hand");
}
