// Synthetic events never trigger :hover, so the page's hover rules are widened to an attribute.

const attribute = "data-passo-hover";
const hover = /(?<!\\):hover\b/g;

const originals = new Map<CSSStyleRule, string>();
/** How many rules each sheet had when it was widened; a sheet may grow. */
let widened = new WeakMap<CSSStyleSheet, number>();
let adopted: CSSStyleSheet[] = [];
const asked = new Set<string>();

export function isHoverMark(record: MutationRecord): boolean {
  return record.attributeName === attribute;
}

export function markHovered(before: Element[], after: Element[]): void {
  for (const root of new Set(after.map((element) => element.getRootNode() as Document | ShadowRoot))) {
    for (const sheet of [...root.styleSheets, ...root.adoptedStyleSheets]) widenSheet(sheet);
  }
  for (const element of before) if (!after.includes(element)) element.removeAttribute(attribute);
  for (const element of after) element.toggleAttribute(attribute, true);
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
  for (const [rule, selector] of originals) rule.selectorText = selector;
  if (adopted.length)
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((sheet) => !adopted.includes(sheet));
  originals.clear();
  asked.clear();
  widened = new WeakMap();
  adopted = [];
}

function rulesOf(sheet: CSSStyleSheet): CSSRuleList | undefined {
  try {
    return sheet.cssRules;
  } catch {
    return undefined; // The sheet is from another origin.
  }
}

function widenSheet(sheet: CSSStyleSheet): void {
  const rules = rulesOf(sheet);
  if (!rules || widened.get(sheet) === rules.length) return;
  widened.set(sheet, rules.length);
  widenRules(rules);
}

/** Editing a rule in place keeps its specificity, its conditions and its place in the cascade. */
function widenRules(rules: CSSRuleList): void {
  for (const rule of rules) {
    if (rule instanceof CSSImportRule && rule.styleSheet) widenSheet(rule.styleSheet);
    if (rule instanceof CSSStyleRule && !originals.has(rule) && rule.selectorText.includes(":hover")) {
      originals.set(rule, rule.selectorText);
      rule.selectorText = rule.selectorText.replace(hover, `:is(:hover, [${attribute}])`);
    }
    if (rule instanceof CSSStyleRule || rule instanceof CSSGroupingRule) widenRules(rule.cssRules);
  }
}

function keepHoverRules(group: CSSStyleSheet | CSSGroupingRule): void {
  for (const [index, rule] of [...[...group.cssRules].entries()].reverse()) {
    if (!rule.cssText.includes(":hover")) group.deleteRule(index);
    else if (rule instanceof CSSGroupingRule && !(rule instanceof CSSStyleRule)) keepHoverRules(rule);
  }
}
