/** Recognises lists and menus that a page draws itself, from their markup, so also while they are closed. */
import { isOn, wordsOf } from "./marks";
import { hasWords, markupText, shorten } from "./text";
import { referenced } from "./tree";

/** What a list shows while nothing is chosen. */
export const PROMPT = /^(please )?(select|choose|pick)\b|(\.\.\.|…)$/i;
const MAX_ENTRIES = 500;
const MAX_LABEL = 100;
const LIST = /(menu|dropdown|options|listbox|choices|results|popover|list|panel)( (content|body|items))?( |$)/;
const NO_ENTRY = /(^| )(header|heading|title|divider|separator|search|empty|message|group label)( |$)/;
const MARKED = "[role=option], [role^=menuitem]";
const FIELDS = "textarea, select, input:not([type=hidden], [type=checkbox], [type=radio])";
const TICKS = /^[✓✔☑•\s]+|[✓✔▾▼▲▴⌄\s]+$/g;

export interface Entry {
  readonly element: Element;
  readonly label: string;
  readonly chosen: boolean;
}

export interface Dropdown {
  readonly list: Element;
  readonly entries: Entry[];
  readonly open: boolean;
  /** The entries are values, of which the trigger holds one. Otherwise they are commands or links. */
  readonly choice: boolean;
}

/** The list that an element opens, if that is in the page already. */
export function dropdownOf(trigger: Element): Dropdown | undefined {
  const named = [...referenced(trigger, "aria-controls"), ...referenced(trigger, "aria-owns")];
  const list =
    named.find((one) => /^(listbox|menu)$/.test(one.role ?? "")) ??
    [...named, trigger.lastElementChild, trigger.nextElementSibling].find(isList);
  // A panel with several fields is a form.
  if (!list || list.querySelectorAll(FIELDS).length > 1) return undefined;
  const marked = [...list.querySelectorAll(MARKED)];
  const entries = (marked.length > 0 ? marked : entriesIn(list))
    .slice(0, MAX_ENTRIES)
    .map((element) => ({ element, label: labelOf(element), chosen: isChosen(element) }))
    .filter(({ label }) => hasWords(label));
  if (entries.length === 0) return undefined;
  const open = list.checkVisibility({ visibilityProperty: true, opacityProperty: true }) && list.clientHeight > 2;
  return { list, entries, open, choice: isChoice(trigger, list, entries) };
}

/** What a trigger or an entry says, without its tick, its arrow and its list. */
export function labelOf(element: Element, list?: Element): string {
  return shorten(markupText(element, list).replace(TICKS, ""), MAX_LABEL);
}

function isList(element: Element | null): element is Element {
  if (!element?.firstElementChild || element instanceof SVGElement) return false;
  if (!/^(listbox|menu)$/.test(element.role ?? "") && element.localName !== "ul" && !LIST.test(wordsOf(element)))
    return false;
  const { position } = getComputedStyle(element);
  if (position === "absolute" || position === "fixed") return element.getBoundingClientRect().height < innerHeight;
  return element.role === "listbox" && !element.checkVisibility();
}

function entriesIn(list: Element): Element[] {
  return [...list.children].flatMap((child) => {
    if (!child.textContent?.trim() || child.matches("script, style, template, h1, h2, h3, h4, h5, h6")) return [];
    if (child.matches("a, button, label, [data-value], [data-action], [onclick]")) return [child];
    const words = wordsOf(child);
    if (NO_ENTRY.test(words)) return [];
    const inner = child.querySelectorAll("a, button, label, li, [data-value], [data-action], [onclick]");
    const group = child.childElementCount > 1 && /(group|section|list|menu|options|items)$/.test(words);
    return inner.length > 0 || group ? entriesIn(child) : [child];
  });
}

function isChosen(entry: Element): boolean {
  const stated = entry.ariaSelected ?? entry.ariaChecked;
  return stated ? stated === "true" : isOn(wordsOf(entry)) || entry.querySelector(":checked") !== null;
}

function isChoice(trigger: Element, list: Element, entries: Entry[]): boolean {
  if (list.role === "listbox" || trigger.role === "combobox") return true;
  if (entries.some(({ element }) => element.matches("a[href]:not([href^='#'], [href^='javascript:'])"))) return false;
  const shown = labelOf(trigger, list);
  if (entries.some(({ label, chosen }) => chosen || label === shown)) return true;
  if (!hasWords(shown)) return false;
  const valued = entries.every(({ element }) => element.matches("[data-value], [role=option]"));
  return valued || /(^| )select( |$)/.test(`${wordsOf(trigger)} ${wordsOf(list)}`);
}
