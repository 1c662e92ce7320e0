import { colourName, distinct } from "./colour";
import { area, height } from "./geometry";
import type { Item } from "./item";
import { groundOf } from "./legible";

const BY_ROLE: Record<string, number> = {
  alert: 700,
  status: 620,
  searchbox: 620,
  textbox: 540,
  combobox: 500,
  spinbutton: 500,
  option: 480,
  button: 440,
  link: 320,
  heading: 240,
  text: 120,
  img: 60,
  iframe: 0,
};
const OTHER_CONTROL = 420;
const BY_REGION: Record<string, number> = { main: 50, aside: -40, footer: -100 };

/** The name of the colour that an item's element paints behind itself. */
export function backgroundOf({ part }: Item): string {
  return colourName(part.background);
}

/** From 0 to 1000, how much the page puts an item forward, whatever the goal. */
export function importanceOf(item: Item, facts: { submit?: boolean; disabled?: boolean; layer?: number }): number {
  const { part, rect } = item;
  let score = (BY_ROLE[item.role] ?? OTHER_CONTROL) + (BY_REGION[item.region ?? ""] ?? 0);
  if (item.heading > 0) score += (7 - item.heading) * 20;
  score += Math.min(100, Math.sqrt(item.control ? area(rect) : Math.min(height(rect), 40) ** 2));
  const screensAway =
    Math.max(0, rect.top - part.scene.viewport.bottom, -rect.bottom) / Math.max(1, part.scene.viewport.bottom);
  score += screensAway === 0 ? 120 : 80 / (1 + screensAway);
  if (isPrimary(item)) score += 130;
  // A few words on a patch of colour are often a button with nothing but a listener.
  if (item.role === "text" && item.text.length <= 30 && part.background[3] > 0.5) score += 150;
  if (facts.submit) score += 50;
  if (facts.layer || part.pinned) score += 40;
  if (facts.disabled) score /= 2;
  if (item.text === "") score /= 2;
  return Math.round(Math.max(0, Math.min(1000, score)));
}

/** Whether an item is a button filled with a colour that stands out from its ground. */
function isPrimary({ part, role }: Item): boolean {
  if (!(role === "button" || role === "link" || role === "text") || part.background[3] < 0.5 || !part.parent)
    return false;
  return !/^(white|grey)$/.test(colourName(part.background)) && distinct(groundOf(part), groundOf(part.parent));
}
