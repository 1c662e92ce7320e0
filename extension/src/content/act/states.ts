// Synthetic events never trigger :hover, and a page without the system's focus has no :focus. So the
// page's rules for these are widened to the places of the elements in the tree. An attribute would
// be simpler, but would end up in whatever markup the page saves.
import { focused, lineage } from "./dom";

/** A state, after the simple selector that it belongs to, where that can be told. */
const states = /((?<=^|[\s>+~,])[\w.#-]+|:host\()?(?<!\\):(hover|focus-within|focus)(?![\w-])/g;
/** Rules that set only these show and hide nothing. */
const cosmetic =
  /color|^(background|border|outline|text-decoration|transition|box-shadow|cursor|fill|stroke|font-weight)/;

type Root = Document | ShadowRoot;

/** The selectors of the rules that are widened now, as the page wrote them. */
const originals = new Map<CSSStyleRule, { selector: string; widened: string }>();
const sheets = new WeakMap<CSSStyleSheet, { length: number; rules: CSSStyleRule[] }>();
let hovered: Element[] = [];
let adopted: CSSStyleSheet[] = [];
const asked = new Set<string>();

/** Brings the rules up to date with the pointer, the focus and the tree. */
export function restyle(under = hovered): void {
  hovered = under.filter((element) => element.isConnected);
  const active = focused();
  const around = active && active !== document.body && !document.hasFocus() ? lineage(active) : [];
  const held: Record<string, Element[]> = { hover: hovered, "focus-within": around, focus: around.slice(0, 1) };
  const places = new Map([...hovered, ...around].map((element) => [element, placeOf(element)]));
  const wanted = new Map<CSSStyleRule, string>();
  for (const root of new Set([...places.keys()].map((element) => element.getRootNode() as Root))) {
    const widen = (whole: string, simple: string | undefined, state: string) => {
      const elements = held[state] ?? [];
      const found =
        simple === ":host("
          ? elements.filter((element) => "host" in root && element === root.host).map(rankOf)
          : elements
              .filter((element) => element.getRootNode() === root && (!simple || element.matches(`:is(${simple})`)))
              .map((element) => places.get(element));
      return found.length ? `${simple ?? ""}:is(:${state}, :where(${found.join(", ")}))` : whole;
    };
    for (const rule of [...root.styleSheets, ...root.adoptedStyleSheets].flatMap(stateRules)) {
      const selector = originals.get(rule)?.selector ?? rule.selectorText;
      const widened = selector.replace(states, widen);
      if (widened !== selector) wanted.set(rule, widened);
    }
  }
  apply(wanted);
}

/** Editing a rule in place keeps its specificity, its conditions and its place in the cascade. */
function apply(wanted: Map<CSSStyleRule, string>): void {
  for (const [rule, { selector }] of originals) {
    if (wanted.has(rule)) continue;
    rule.selectorText = selector;
    originals.delete(rule);
  }
  for (const [rule, widened] of wanted) {
    const known = originals.get(rule);
    if (known?.widened === widened) continue;
    originals.set(rule, { selector: known?.selector ?? rule.selectorText, widened });
    rule.selectorText = widened;
  }
}

/** A selector for one element within its document or shadow root. */
function placeOf(element: Element): string {
  const { parentElement: parent } = element;
  if (parent) return `${placeOf(parent)} > ${rankOf(element)}`;
  return element.parentNode === document ? ":root" : `:host > ${rankOf(element)}`;
}

function rankOf(element: Element): string {
  let rank = 1;
  for (let other = element.previousElementSibling; other; other = other.previousElementSibling) rank++;
  return `:nth-child(${rank})`;
}

export function foreignSheets(): string[] {
  const addresses = [...document.styleSheets].flatMap((sheet) =>
    sheet.href && !rulesOf(sheet) && !asked.has(sheet.href) ? [sheet.href] : [],
  );
  for (const address of addresses) asked.add(address);
  return addresses;
}

/** Adds the hover rules of sheets that the worker has fetched. */
export function adoptSheets(texts: string[]): void {
  for (const text of texts) {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(text);
    keepHoverRules(sheet);
    adopted.push(sheet);
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  }
}

export function restoreSheets(): void {
  hovered = [];
  apply(new Map());
  if (adopted.length)
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((sheet) => !adopted.includes(sheet));
  asked.clear();
  adopted = [];
}

function rulesOf(sheet: CSSStyleSheet): CSSRuleList | undefined {
  try {
    return sheet.cssRules;
  } catch {
    return undefined; // The sheet is from another origin.
  }
}

function stateRules(sheet: CSSStyleSheet): CSSStyleRule[] {
  const rules = rulesOf(sheet);
  if (!rules) return [];
  // A sheet may grow.
  if (sheets.get(sheet)?.length !== rules.length) sheets.set(sheet, { length: rules.length, rules: search(rules) });
  return sheets.get(sheet)?.rules ?? [];
}

function search(rules: CSSRuleList): CSSStyleRule[] {
  return [...rules].flatMap((rule) => {
    if (rule instanceof CSSImportRule) return rule.styleSheet ? stateRules(rule.styleSheet) : [];
    if (!(rule instanceof CSSStyleRule)) return rule instanceof CSSGroupingRule ? search(rule.cssRules) : [];
    const matters = () => rule.cssRules.length > 0 || [...rule.style].some((property) => !cosmetic.test(property));
    return [...(/:(hover|focus)/.test(rule.selectorText) && matters() ? [rule] : []), ...search(rule.cssRules)];
  });
}

function keepHoverRules(group: CSSStyleSheet | CSSGroupingRule): void {
  for (const [index, rule] of [...[...group.cssRules].entries()].reverse()) {
    if (!rule.cssText.includes(":hover")) group.deleteRule(index);
    else if (rule instanceof CSSGroupingRule && !(rule instanceof CSSStyleRule)) keepHoverRules(rule);
  }
}
