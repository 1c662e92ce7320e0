/** Finds the rows that show more when the pointer rests on them. */
import type { Item, Spans } from "./item";
import type { Part, Scene } from "./scene";

/** A rule such as `li:hover > ul`: what is hovered, and the same selector without the hover. */
interface Reveal {
  readonly trigger: string;
  readonly target: string;
}

const REVEALING = ["display", "visibility", "opacity", "max-height", "left"];
const MAX_REVEALS = 200;
const sheets = new WeakMap<CSSStyleSheet, { length: number; reveals: Reveal[] }>();

export function hoverable(scene: Scene, spans: Spans): Set<Item> {
  const found = new Set<Item>();
  const mark = (part: Part | undefined) => {
    const items = part && spans.count(part) <= 12 ? spans.within(part) : [];
    const item = items.find((one) => one.text && !/^(checkbox|radio)$/.test(one.role)) ?? items[0];
    if (item) found.add(item);
  };
  const reveals = [...document.styleSheets, ...document.adoptedStyleSheets].flatMap(revealsOf).slice(0, MAX_REVEALS);
  for (const { trigger, target } of reveals) {
    // :is() forgives a selector that cutting has left invalid.
    for (const element of document.querySelectorAll(`:is(${target})`)) {
      if (scene.part(element)?.visible) continue;
      const sibling = element.previousElementSibling;
      mark(
        scene.part(sibling?.matches(`:is(${trigger})`) ? sibling : element.parentElement?.closest(`:is(${trigger})`)),
      );
    }
  }
  for (const item of spans.items) if (opensMenu(item)) found.add(item);
  return found;
}

/** Signs in the markup, for menus driven by scripts or by another origin's style sheet. */
function opensMenu({ part, control, region, role }: Item): boolean {
  if (part.attributes.includes("onmouseover") || part.attributes.includes("onmouseenter")) return true;
  if (!control || (region !== "nav" && region !== "header" && role !== "menuitem")) return false;
  if (/^(true|menu)$/.test(part.attribute("aria-haspopup") ?? ""))
    return control.getAttribute("aria-expanded") !== "true";
  const menu = part.parent?.tag === "li" ? control.nextElementSibling : null;
  return menu?.querySelector("a") != null && !part.scene.part(menu)?.visible;
}

function revealsOf(sheet: CSSStyleSheet): Reveal[] {
  let rules: CSSRuleList;
  try {
    rules = sheet.cssRules;
  } catch {
    return []; // Another origin's rules may not be read.
  }
  let known = sheets.get(sheet);
  if (known?.length !== rules.length) {
    known = { length: rules.length, reveals: parse(rules) };
    sheets.set(sheet, known);
  }
  return known.reveals;
}

function parse(rules: CSSRuleList): Reveal[] {
  return [...rules].flatMap((rule) => {
    if (!(rule instanceof CSSStyleRule)) return rule instanceof CSSGroupingRule ? parse(rule.cssRules) : [];
    if (!rule.selectorText.includes(":hover") || !REVEALING.some((name) => rule.style.getPropertyValue(name)))
      return [];
    // Hovering rewrites :hover as :is(:hover, [attribute]).
    const selectors = rule.selectorText.replace(/:is\(:hover,[^)]*\)/g, ":hover");
    return selectors.split(/,(?![^(]*\))/).flatMap((selector) => {
      const [, trigger, rest] = /^([^(]*[^\\(]):hover( .+)$/.exec(selector) ?? [];
      return trigger && rest ? [{ trigger, target: trigger + rest }] : [];
    });
  });
}
