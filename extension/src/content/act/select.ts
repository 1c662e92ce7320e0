// The select verb: native selects, radio groups, and lists that a page draws itself.
import { descendants, isVisible, nameOf, resolve } from "../see";
import { click } from "./click";
import { announceChange, controlOf, focused, lineage, quoted, refused, type Steps } from "./dom";
import { isBox } from "./editing";
import { moveFocus } from "./pointer";
import { reachEnabled } from "./reach";
import { scrollBy, scrollerAround } from "./scroll";
import { fieldOf, write } from "./type";

const optionRoles = "[role=option], [role^=menuitem], [role=treeitem], [role=radio], input[type=radio]";
const groups = "[role=listbox], [role=radiogroup], [role=menu], fieldset";
const maxListed = 12;
const maxPages = 40;

export async function* select(element: Element, id: number, label: string): Steps {
  const field = fieldOf(element) ?? element;
  reachEnabled(element);
  if (field instanceof HTMLSelectElement) selectNative(field, label);
  else if (field instanceof HTMLInputElement && field.list) {
    await write(field, choose(element, [...field.list.options], label, (option) => option.value).value, () =>
      resolve(id),
    );
  } else yield* selectDrawn(element, field, label, id);
}

export function selectNative(list: HTMLSelectElement, label: string): void {
  const options = [...list.options].filter((option) => !option.hidden);
  const enabled = options.filter((option) => !option.matches(":disabled"));
  const byLabel = (option: HTMLOptionElement) => option.label;
  const barred = options.find((option) => fold(option.label) === fold(label));
  if (barred && !enabled.some((option) => fold(option.label) === fold(label))) {
    throw refused(`The option ${JSON.stringify(barred.label)} is disabled`, "Choose another option");
  }
  const option =
    best(enabled, label, byLabel) ??
    enabled.find(({ value }) => value === label) ??
    choose(list, enabled, label, byLabel);
  moveFocus(list);
  option.selected = true;
  announceChange(list);
}

async function* selectDrawn(element: Element, field: Element, label: string, id: number): Steps {
  const control = controlOf(element);
  // The list outlives its options, which may be redrawn as it scrolls.
  const owner = (control.matches(`:is(${optionRoles}):not(input), legend`) && control.closest(groups)) || control;
  const shown = ownOptions(owner);
  if (shown.length && (!isBox(field) || best(shown, label, textOf)))
    return yield* pickFrom(owner, () => ownOptions(owner), label);
  if (
    element.matches("a[href]:not([href^='#'], [aria-haspopup]), input:is([type=submit], [type=checkbox])") ||
    isSubmit(element)
  ) {
    throw refused(`${quoted(element)} has no options`, "Click it instead");
  }
  const before = new Set([...descendants(document)].filter(isDrawn));
  const offered = () => {
    const own = ownOptions(field);
    return own.length ? own : newOptions(before);
  };
  await click(element);
  yield;
  const search = [field, focused()].find(
    (box) => box && isBox(box) && !box.readOnly && (box === field || !before.has(box)),
  );
  if (search && !offered().some((option) => fold(textOf(option)) === fold(label))) {
    // A label may hold more than the list searches by, as in "Lisbon (LIS)".
    for (const query of new Set([label, label.split(/[,(–]| - /)[0]?.trim() || label])) {
      await write(search, query, () => resolve(id));
      yield;
      if (!offered().length) yield;
      if (best(offered(), label, textOf)) break;
    }
  }
  yield* pickFrom(element, offered, label);
}

function isSubmit(element: Element): boolean {
  return (
    element instanceof HTMLButtonElement &&
    element.type === "submit" &&
    element.form !== null &&
    !element.matches("[aria-haspopup], [aria-expanded]")
  );
}

/** Clicks the option, paging through a list that draws only what is in view. */
async function* pickFrom(owner: Element, offered: () => Element[], label: string): Steps {
  for (let page = 0; page < maxPages; page++) {
    const options = offered();
    const scroller = options[0] && scrollerAround(options[0], "y");
    if (options.some((option) => fold(textOf(option)) === fold(label)) || !scroller || !isPartial(scroller, options))
      break;
    if (!(page === 0 && scrollBy(scroller, "top")) && !scrollBy(scroller, "down")) break;
    yield;
  }
  const option = choose(owner, offered(), label, textOf);
  // Clicking a chosen option of a multiple list would drop it.
  if (option.ariaSelected !== "true" || !option.closest("[aria-multiselectable=true]")) await click(option);
}

function isPartial(scroller: Element, options: Element[]): boolean {
  if (scroller === document.scrollingElement) return false;
  const drawn = (options.at(-1)?.getBoundingClientRect().bottom ?? 0) - (options[0]?.getBoundingClientRect().top ?? 0);
  return drawn < scroller.scrollHeight * 0.8 && scroller.clientHeight < innerHeight * 0.8;
}

/** The options in view that belong to a control by its own markup. */
function ownOptions(control: Element): Element[] {
  if (!control.isConnected) return [];
  const root = control.getRootNode() as Document | ShadowRoot;
  if (control instanceof HTMLInputElement && control.type === "radio") {
    return [...root.querySelectorAll("input")].filter(
      ({ name, form }) => name === control.name && form === control.form,
    );
  }
  const ids = `${control.getAttribute("aria-controls") ?? ""} ${control.getAttribute("aria-owns") ?? ""}`.split(" ");
  const lists = [control, ...ids.flatMap((id) => root.getElementById(id) ?? [])];
  return [...new Set(lists.flatMap((list) => [...descendants(list)]))].filter(
    (part) => part.matches(optionRoles) && isVisible(part),
  );
}

/** What came into view: marked options if there are any, or else each piece of text. */
function newOptions(before: Set<Element>): Element[] {
  const fresh = [...descendants(document)].filter(
    (element) => !before.has(element) && isDrawn(element) && isVisible(element),
  );
  const marked = fresh.filter((element) => element.matches(optionRoles));
  if (marked.length) return marked;
  return fresh
    .filter((element) => [...element.childNodes].some((node) => node instanceof Text && node.data.trim()))
    .map(
      // A suggestion often has the typed part in bold.
      (element) => lineage(element).find((part) => !part.matches("b, strong, mark, em")) ?? element,
    )
    .filter((element, index, all) => all.indexOf(element) === index);
}

/** A quicker test than isVisible, for a whole page. */
function isDrawn(element: Element): boolean {
  return element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
}

function textOf(option: Element): string {
  return nameOf(option) || (option.textContent ?? "");
}

function fold(text: string): string {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().replace(/\s+/g, " ").trim();
}

/** The exact match, or else the only option that starts with the label, or the only one that holds its words. */
function best<Option>(options: Option[], label: string, text: (option: Option) => string): Option | undefined {
  const spaced = (some: string) =>
    ` ${fold(some)
      .replace(/[^\p{L}\p{N}]+/gu, " ")
      .trim()} `;
  const exact =
    options.find((option) => text(option).trim() === label) ??
    options.find((option) => fold(text(option)) === fold(label));
  const wanted = spaced(label);
  if (exact || !wanted.trim()) return exact;
  const tests = [
    (have: string) => spaced(have) === wanted,
    (have: string) => spaced(have.split(/[,(–·\n]| - /)[0] ?? "") === wanted,
    (have: string) => spaced(have).startsWith(wanted),
    (have: string) => spaced(have).includes(wanted),
  ];
  const matches = tests.map((test) => options.filter((option) => test(text(option)))).find(({ length }) => length);
  return matches?.length === 1 ? matches[0] : undefined;
}

/** Like best, but throws and lists the nearest options. */
function choose<Option>(owner: Element, options: Option[], label: string, text: (option: Option) => string): Option {
  const option = best(options, label, text);
  if (option) return option;
  const labels = options.map((other) => text(other).trim().slice(0, 60)).filter(Boolean);
  const near = labels.filter((other) => fold(other).includes(fold(label).slice(0, 3)));
  const listed = (labels.length > maxListed && near.length ? near : labels).slice(0, maxListed);
  throw refused(
    `${quoted(owner)} has no option ${JSON.stringify(label)}`,
    listed.length
      ? `Choose one such as ${listed.map((other) => JSON.stringify(other)).join(", ")}`
      : "Look at the page and click the choice",
  );
}
