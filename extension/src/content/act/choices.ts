// Reads the options that a list offers, and finds the one that a label means.
import { descendants, dropdownOf, isVisible, nameOf } from "../see";
import { isDrawn, lineage, refused } from "./dom";

export const optionRoles = "[role=option], [role^=menuitem], [role=treeitem], [role=radio], input[type=radio]";
const maxListed = 12;
const headerClass = /(group|header|heading|title|category|label)(\s|$)/i;

export interface Choice {
  element: Element;
  label: string;
  /** The whole option, of which the element may be one line. */
  item: Element;
}

export function nativeChoices(options: Iterable<HTMLOptionElement>, field: "label" | "value"): Choice[] {
  return [...options].flatMap((item) => (item.hidden ? [] : { element: item, item, label: item[field] }));
}

function marked(options: Element[]): Choice[] {
  const radioLabel = (option: Element) => (option instanceof HTMLInputElement ? option.labels?.[0] : undefined);
  return options
    .filter((option) => !(option.matches("input") && option.parentElement?.closest(optionRoles)))
    .filter((option) => isVisible(option) || (radioLabel(option) && isVisible(radioLabel(option) as Element)))
    .map((item) => ({ element: item, item, label: nameOf(item) || (radioLabel(item) ?? item).textContent.trim() }));
}

/** The options in view that belong to a control by its own markup. */
export function ownChoices(control: Element): Choice[] {
  if (!control.isConnected) return [];
  const root = control.getRootNode() as Document | ShadowRoot;
  if (control instanceof HTMLInputElement && control.type === "radio") {
    const radios = [...root.querySelectorAll("input")];
    return marked(radios.filter(({ name, form }) => name === control.name && form === control.form));
  }
  const dropdown = dropdownOf(control);
  if (dropdown?.open) {
    return dropdown.entries.flatMap(({ element, label }) =>
      isDrawn(element) ? { element, item: element, label } : [],
    );
  }
  const ids = `${control.getAttribute("aria-controls") ?? ""} ${control.getAttribute("aria-owns") ?? ""}`.split(" ");
  const lists = [control, ...ids.flatMap((id) => root.getElementById(id) ?? [])];
  return marked(
    [...new Set(lists.flatMap((list) => [...descendants(list)]))].filter((part) => part.matches(optionRoles)),
  );
}

/** The marked options among some elements if there are any, or else each piece of text. */
export function choicesAmong(elements: Element[]): Choice[] {
  const options = marked(elements.filter((element) => element.matches(optionRoles)));
  if (options.length) return options;
  const among = new Set(elements);
  const pieces = elements
    .filter((element) => [...element.childNodes].some((node) => node instanceof Text && node.data.trim()))
    .filter(isVisible)
    // A suggestion often has the typed part in bold.
    .map((element) => lineage(element).find((part) => !part.matches("b, strong, mark, em")) ?? element);
  return [...new Set(pieces)].map((element) => ({
    element,
    label: nameOf(element) || element.textContent.trim(),
    item:
      lineage(element)
        .slice(0, 4)
        .find((part) => among.has(part) && hasPeer(part)) ?? element,
  }));
}

function hasPeer(element: Element): boolean {
  return [element.previousElementSibling, element.nextElementSibling].some(
    (other) => other?.localName === element.localName && other.classList[0] === element.classList[0],
  );
}

/** What tells an option from another with its label: the title of its group, or the rest of its own text. */
function groupOf({ item, element, label }: Choice): string {
  const group = item.closest("optgroup, fieldset, [role=group]");
  const title = group?.getAttribute("label") ?? group?.querySelector("legend")?.textContent;
  if (title) return title.trim();
  if (item instanceof HTMLOptionElement) return "";
  const isHeader = (other: Element) =>
    other.textContent.trim() &&
    (other.matches("h1, h2, h3, h4, h5, h6, dt, [role=presentation], [role=heading]") ||
      (headerClass.test(other.className) && other.className !== item.className)) &&
    other.childElementCount < 3 &&
    !other.querySelector(optionRoles);
  const named = group?.ariaLabel ?? group?.ariaLabelledByElements?.[0]?.textContent;
  if (named) return named.trim();
  for (const part of lineage(item).slice(0, 2)) {
    for (let other = part.previousElementSibling; other; other = other.previousElementSibling) {
      if (isHeader(other)) return other.textContent.trim();
    }
  }
  return element === item ? "" : (item.textContent.replace(label, "").trim() ?? "");
}

export function fold(text: string): string {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().replace(/\s+/g, " ").trim();
}

/** The words of a text, with a space at each end. */
export function spaced(text: string): string {
  return ` ${fold(text)
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim()} `;
}

/** The options that fit a label best. More than one means that it is ambiguous. */
export function matching(choices: Choice[], label: string): Choice[] {
  const wanted = spaced(label);
  const within = (some: string, all: string) =>
    some
      .trim()
      .split(" ")
      .every((word) => all.includes(` ${word} `));
  const exact = [(choice: Choice) => choice.label === label, (choice: Choice) => fold(choice.label) === fold(label)];
  const loose = [
    (choice: Choice) => spaced(choice.label) === wanted,
    (choice: Choice) => spaced(choice.label.split(/[,(–·\n]| - /)[0] ?? "") === wanted,
    (choice: Choice) => spaced(choice.label).startsWith(wanted),
    (choice: Choice) => spaced(choice.label).includes(wanted),
    (choice: Choice) => wanted === spaced(`${choice.label} ${groupOf(choice)}`),
    (choice: Choice) =>
      wanted.includes(spaced(choice.label)) &&
      within(wanted, spaced(`${choice.label} ${groupOf(choice)} ${choice.item.textContent}`)),
  ];
  for (const test of wanted.trim() ? [...exact, ...loose] : exact) {
    const found = choices.filter(test);
    // A list may repeat an option, as among its popular ones.
    const key = ({ item }: Choice) =>
      (item instanceof HTMLOptionElement ? item.getAttribute("value") : item.getAttribute("data-value")) || item;
    if (found.length) return [...Map.groupBy(found, key).values()].flatMap((same) => same.slice(0, 1));
  }
  return [];
}

/** The one option that a label means. Throws, with the nearest ones, if there is none or it cannot be chosen. */
export function choose(owner: string, choices: Choice[], label: string): Choice {
  const found = matching(choices, label);
  const enabled = found.filter((choice) => !isDisabled(choice));
  if (enabled[0] && enabled.length === 1) return enabled[0];
  if (found[0] && !enabled.length)
    throw refused(`The option ${JSON.stringify(found[0].label)} is disabled`, "Choose another option");
  const list = (labels: string[]) =>
    labels
      .slice(0, maxListed)
      .map((one) => JSON.stringify(one.slice(0, 80)))
      .join(", ");
  if (found.length) {
    const twins = new Set(enabled.map((choice) => choice.label)).size < enabled.length;
    const labels = enabled.map((choice) =>
      twins && groupOf(choice) ? `${choice.label} (${groupOf(choice)})` : choice.label,
    );
    throw refused(
      `${JSON.stringify(label)} is ambiguous: it fits ${enabled.length} options of ${owner}`,
      new Set(labels).size > 1 ? `Choose one of ${list(labels)}` : "Open the list and click the one that you mean",
    );
  }
  const labels = choices.flatMap((choice) => (isDisabled(choice) ? [] : choice.label || []));
  const near = labels.filter((other) => fold(other).includes(fold(label).slice(0, 3)));
  throw refused(
    `${owner} has no option ${JSON.stringify(label)}`,
    labels.length
      ? `Choose one such as ${list(labels.length > maxListed && near.length ? near : labels)}`
      : "Look at the page and click the choice",
  );
}

function isDisabled({ item }: Choice): boolean {
  return item.matches(":disabled, [aria-disabled=true]") || /(^|[\s_-])disabled(\s|$)/.test(item.className);
}

/** Whether an option shows a sign of being chosen. With `surely`, one that cannot be a mere highlight. */
export function isChosen({ item }: Choice, surely = false): boolean {
  const ticked = ":checked, :has(:checked), [aria-checked=true], [aria-multiselectable=true] [aria-selected=true]";
  return (
    item.matches(ticked) ||
    (!surely && (item.ariaSelected === "true" || /(^|[\s_-])(selected|checked|chosen)(\s|$)/.test(item.className)))
  );
}
