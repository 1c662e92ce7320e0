/** Finds what shows only while the pointer rests on something. */
import type { Item, Spans } from "./item";
import { ending, wordsOf } from "./marks";
import type { Part, Scene } from "./scene";

/** A rule such as `li:hover > ul`: what is hovered, and the same selector without the hover. */
interface Reveal {
  readonly trigger: string;
  readonly target: string;
}

const REVEALING = ["display", "visibility", "opacity", "max-height", "left", "right", "position", "transform"];
const CONTROLS = "a, button, input:not([type=hidden]), [role=button], [role=link], [onclick], [data-action]";
const MENU = ending("(sub)?menu|dropdown( content)?|tooltip|popover|flyout");
/** More controls than this are a menu, not the tools of a record. */
const MAX_TOOLS = 8;
const MAX_REVEALS = 200;
const sheets = new WeakMap<CSSStyleSheet, { length: number; reveals: Reveal[] }>();

/** Each element that is hidden now, with the one that shows it when hovered. */
export type Hidden = Map<Element, Element>;

export function hiddenUntilHover(scene: Scene): Hidden {
  const hidden: Hidden = new Map();
  for (const { trigger, target } of reveals()) {
    // :is() forgives a selector that cutting has left invalid.
    for (const element of document.querySelectorAll(`:is(${target})`)) {
      const revealer = !scene.part(element)?.visible && triggerOf(element, trigger);
      if (revealer) hidden.set(element, revealer);
    }
  }
  return hidden;
}

/** What to hover so that a hidden control shows. */
export function revealerOf(control: Element): Element | undefined {
  for (const { trigger, target } of reveals()) {
    const element = control.closest(`:is(${target})`);
    const revealer = element && triggerOf(element, trigger);
    if (revealer) return revealer;
  }
  return undefined;
}

function triggerOf(element: Element, trigger: string): Element | null | undefined {
  const sibling = element.previousElementSibling;
  return element.parentElement?.closest(`:is(${trigger})`) ?? (sibling?.matches(`:is(${trigger})`) ? sibling : null);
}

/** The controls that records show on hover, by the visible part that they lie in. */
export function toolsOf(hidden: Hidden, scene: Scene): Map<Part, Set<Element>> {
  const tools = new Map<Part, Set<Element>>();
  for (const [element, revealer] of hidden) {
    if (revealer.matches("a, button") || !scene.part(revealer)?.visible) continue;
    const alone = element.matches(CONTROLS);
    const list = element.matches("ul, [role=menu]") && revealer.matches("li");
    if (!alone && (list || MENU.test(wordsOf(element)) || element.closest("nav, header"))) continue;
    const controls = alone ? [element] : controlsIn(element);
    if (controls.length === 0 || controls.length > MAX_TOOLS) continue;
    // Something else may hide what lies between the two.
    const host = scene.part(element.parentElement);
    if (!host?.painted) continue;
    const shown = controls.filter((control) => !scene.part(control)?.visible);
    tools.set(host, new Set([...(tools.get(host) ?? []), ...shown]));
  }
  return tools;
}

function controlsIn(element: Element): Element[] {
  return [...element.children].flatMap((child) => {
    const { display, cursor } = getComputedStyle(child);
    if (display === "none") return [];
    if (child.matches(CONTROLS)) return [child];
    const inner = controlsIn(child);
    return inner.length === 0 && cursor === "pointer" && child.matches("[title], [aria-label]") ? [child] : inner;
  });
}

/** The rows that show more under the pointer. */
export function hoverable(hidden: Hidden, scene: Scene, spans: Spans): Set<Item> {
  const found = new Set<Item>();
  const mark = (part: Part | undefined) => {
    const items = part && spans.count(part) <= 12 ? spans.within(part) : [];
    const item = items.find((one) => one.text && !one.onHover && !/^(checkbox|radio)$/.test(one.role)) ?? items[0];
    if (item) found.add(item);
  };
  for (const revealer of new Set(hidden.values())) mark(scene.part(revealer));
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

/** Tailwind nests its rules in a way that parse() does not follow. */
const GROUP: Reveal = { trigger: ".group", target: ".group [class*='group-hover:']" };

function reveals(): Reveal[] {
  const found = [...document.styleSheets, ...document.adoptedStyleSheets].flatMap(revealsOf).slice(0, MAX_REVEALS);
  return document.getElementsByClassName("group").length > 0 ? [...found, GROUP] : found;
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

/** A nested rule gets the selector of the rule around it. */
function parse(rules: CSSRuleList, outer = ""): Reveal[] {
  return [...rules].flatMap((rule) => {
    if (!(rule instanceof CSSStyleRule)) return rule instanceof CSSGroupingRule ? parse(rule.cssRules, outer) : [];
    const written = rule.selectorText;
    const whole = outer ? written.replaceAll("&", outer.includes(",") ? `:is(${outer})` : outer) : written;
    const nested = rule.cssRules.length > 0 ? parse(rule.cssRules, whole) : [];
    if (!whole.includes(":hover") || !REVEALING.some((name) => rule.style.getPropertyValue(name))) return nested;
    const { display, visibility, opacity } = rule.style;
    // What a rule hides while there is no hover, the hover shows.
    const hides = display === "none" || visibility === "hidden" || opacity === "0";
    const pattern = hides ? /^([^(]*[^\\(]):not\(:hover\)( .+)$/ : /^((?::is\([^()]*\))?[^(]*(?<!\\)):hover( .+)$/;
    // Hovering rewrites :hover as :is(:hover, :where(what is hovered)).
    const selectors = whole.replace(/:is\((:[\w-]+), (?::where\((?:[^()]|\(\d+\))*\)|\[[^\]]*\])\)/g, "$1");
    const own = selectors.split(/,(?![^(]*\))/).flatMap((selector) => {
      const [, trigger, rest] = pattern.exec(selector.trim()) ?? [];
      return trigger && rest ? [{ trigger, target: trigger + rest }] : [];
    });
    return [...own, ...nested];
  });
}
