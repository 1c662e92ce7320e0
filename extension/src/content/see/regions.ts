/** Finds the navigation and the top bar of a page that marks no landmarks. */
import { height, width } from "./geometry";
import type { Item, Spans } from "./item";
import { ending, split } from "./marks";
import type { Part, Scene } from "./scene";

const NAV = ending(
  "(side|top|sub|main)?nav(igation)?( (bar|list|menu|links|items|tabs))?|tabs|tab ?(bar|list|strip|nav)|(side|main) ?menu|menu ?bar|breadcrumbs?",
);
const ENTRY = ending("tab( (btn|button|item|link))?|(nav|sidebar) (item|link|entry)");
const SIDE = ending("side ?(bar|panel)|rail");
const TOP = ending("(top|app|title|tool|nav) ?bar|header|masthead");
const MAX_ENTRY = 60;

export function markRegions(scene: Scene, spans: Spans): void {
  const visit = (part: Part) => {
    if (spans.count(part) < 2) return;
    const region = regionDrawn(part, spans);
    if (region) {
      const outer = spans.items[part.from]?.region;
      for (const item of spans.within(part)) {
        if (region === "nav" || (item.region === outer && outer !== "nav") || !item.region) item.region = region;
      }
    }
    if (region !== "nav") for (const child of part.parts) visit(child);
  };
  for (const part of scene.root?.parts ?? []) for (const child of part.parts) visit(child);
}

function regionDrawn(part: Part, spans: Spans): string | undefined {
  const count = spans.count(part);
  const outer = spans.items[part.from]?.region;
  if (part.tag === "nav" || part.role === "tablist" || part.role === "menubar") return "nav";
  if (outer === "footer" || part.inline) return undefined;
  const id = part.attribute("id");
  const words = id ? `${part.words} , ${split(id)}` : part.words;
  const whole = count === spans.items.length;
  if (!outer && !whole && count <= 40 && isTopBar(part, words)) return "header";
  const side = part.tag === "aside" || SIDE.test(words);
  if (NAV.test(words) || part.parts.filter((child) => ENTRY.test(child.words)).length * 2 > part.parts.length) {
    return listsPlaces(spans.within(part), 2) ? "nav" : undefined;
  }
  if (whole || !(side || (!outer && count >= 3 && isLeftColumn(part)))) return undefined;
  if (part.rect.left < innerWidth / 3 && listsPlaces(spans.within(part), 3)) return "nav";
  return side && !outer && width(part.rect) < innerWidth / 2 ? "aside" : undefined;
}

function isTopBar(part: Part, words: string): boolean {
  const named = TOP.test(words);
  if (!named && part.depth > 4) return false;
  const { rect } = part;
  const top = rect.top + (part.pinned || part.position === "sticky" ? 0 : scrollY);
  if (Math.abs(top) > 1 || height(rect) > 130 || width(rect) < innerWidth * 0.7) return false;
  return named || part.background[3] > 0;
}

function isLeftColumn(part: Part): boolean {
  if (part.depth > 6) return false;
  const { rect } = part;
  return rect.left <= 80 && width(rect) <= 340 && height(rect) >= innerHeight * 0.6;
}

/** Whether rows are mostly short things to click, with no field but a search box. */
function listsPlaces(items: Item[], least: number): boolean {
  const places = items.filter(
    ({ role, text }) => /^(link|button|tab|treeitem|menuitem)$/.test(role) && text.length <= MAX_ENTRY,
  );
  const fields = items.filter(({ role }) => /^(textbox|checkbox|radio|switch|spinbutton|slider)$/.test(role));
  const said = items.filter(({ text, heading }) => text && !heading);
  return places.length >= least && fields.length <= (places.length > 4 ? 1 : 0) && places.length >= said.length * 0.6;
}
