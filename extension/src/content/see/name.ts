/**
 * Names controls. The order follows the accessible name, except that what a person
 * sees comes first: a label that only a screen reader speaks cannot replace it.
 */
import { level } from "./geometry";
import { actionName, glyphName, iconName } from "./icon";
import { isLigature, legible } from "./legible";
import { ending } from "./marks";
import { isAria, isField } from "./role";
import { Part } from "./scene";
import { hasWords, markupText, nameOnly, piecesOf, shorten, textOf, tidy } from "./text";
import { referenced } from "./tree";

const MAX_LABEL = 100;
/** Roles whose content is their value. */
const VALUED = /^(textbox|searchbox|combobox|slider|spinbutton)$/;
const SHAPES = new Set("g path circle ellipse rect polygon use image a".split(" "));
const DEFAULT_LABELS: Record<string, string> = { submit: "Submit", reset: "Reset" };

/** What a person would call the element, or "" when the element itself does not say. */
export function nameOfPart(part: Part, skip?: (part: Part) => boolean): string {
  const { element } = part;
  if (part.tag === "a" && !part.role && part.children.length === 1 && !part.attributes.some(isAria)) {
    // Most controls are links with nothing but their text.
    const [only] = part.children;
    if (only && !(only instanceof Part) && only.text.length > 2 && hasWords(only.text) && legible(only))
      return tidy(only.text);
  }
  if (
    part.tag === "input" &&
    element instanceof HTMLInputElement &&
    /^(button|submit|reset|image)$/.test(element.type)
  ) {
    const face = element.type === "image" ? element.alt || element.value : element.value;
    const fallback = element.hasAttribute("value") ? "" : (DEFAULT_LABELS[element.type] ?? "");
    return combine(tidy(face), spokenName(part)) || fallback || tidy(element.title) || iconName(part);
  }
  if (isField(element) || VALUED.test(part.role)) return fieldName(element, part);
  const seen = textOf(part, skip);
  const labelled = part.tag === "button" ? labelText(element, part) : "";
  const name = combine(seen, spokenName(part) || labelled);
  if (hasWords(name)) return name === seen && TERSE.test(name) ? explain(name, part) : name;
  const unseen = unseenName(part);
  if (hasWords(unseen)) return combine(name, unseen);
  return name ? glyphName(name, part) : generatedText(part) || iconName(part) || actionName(part) || unseen;
}

/** A count, a letter or someone's initials. */
const TERSE = /^(\d[\d.,]*[kKM+]?|\p{Lu}{1,2})$/u;

/** Adds what the tooltip or the icon says to a name that says little. */
function explain(name: string, part: Part): string {
  const count = /^\d/.test(name);
  const icon = count && part.element.querySelector("svg, img, i, [class*=icon]") ? iconName(part) : "";
  const ligature = part.parts.find(isLigature);
  const meaning = pictureName(part) || (ligature ? unseenName(ligature) : icon);
  if (!meaning || meaning === name) return name;
  return (count ? meaning.includes(name) : name.length === 1) ? meaning : `${name} (${meaning})`;
}

/** The title of a drawn checkbox or radio card. A switch has none, and is named by its neighbour. */
export function toggleName(part: Part): string {
  const pieces = piecesOf(part, isDescription).filter(({ text }) => hasWords(text));
  const line = pieces.filter(({ rect }) => pieces[0] && level(rect, pieces[0].rect));
  const title = tidy(line.map(({ text }) => text).join(" "));
  return combine(/^(on|off)$/i.test(title) ? "" : title, spokenName(part));
}

/** The name that a control will have once it shows. */
export function hiddenName(part: Part): string {
  const name = combine(nameOnly(markupText(part.element)), spokenName(part));
  return hasWords(name) ? name : nameOfPart(part);
}

const DESCRIPTION = ending("desc|description|hint|help( text)?|sub ?(title|text|label)|caption");

/** Whether a part holds the small print under a title. */
export function isDescription(part: Part): boolean {
  return DESCRIPTION.test(part.words);
}

/** A field's name. Context is any part of the scene, since the field may be hidden behind its label. */
export function fieldName(field: Element, context: Part): string {
  const { scene } = context;
  const labels = [...referenced(field, "aria-labelledby"), ...scene.labelsOf(field)].filter((label) => label !== field);
  const spoken = shorten(tidy(field.getAttribute("aria-label") ?? ""), MAX_LABEL);
  const seen = labelText(field, context, labels);
  if (seen) return combine(seen, spoken);
  const unseen =
    spoken ||
    nameOnly(labels.map((label) => label.textContent).find((text) => text?.trim())) ||
    nameOnly(field.getAttribute("title"));
  return combine(placeholderOf(field), unseen) || (isField(field) && !("value" in field) ? generatedText(context) : "");
}

function labelText(field: Element, { scene }: Part, labels: Element[] = scene.labelsOf(field)): string {
  const texts = labels.map((label) => {
    const part = scene.part(label);
    const own = (inner: Part) => inner.element === field;
    return textOf(part, (inner) => own(inner) || isDescription(inner)) || textOf(part, own);
  });
  return [...new Set(texts)]
    .join(" ")
    .replace(/\s*[:：]?\s*\*?\s*:?\s*$/, "")
    .trim();
}

export function placeholderOf(field: Element): string {
  const holder = field.matches("input, textarea") ? field : (field.querySelector("[data-placeholder]") ?? field);
  const text = ["placeholder", "aria-placeholder", "data-placeholder"].map(
    (name) => field.getAttribute(name) ?? holder.getAttribute(name),
  );
  return shorten(tidy(text.find(Boolean) ?? ""), MAX_LABEL);
}

/** The name that the page gives screen readers. */
export function spokenName(part: Part): string {
  if (!part.attributes.some(isAria)) return "";
  const labels = referenced(part.element, "aria-labelledby");
  const named = labels.map((label) => textOf(part.scene.part(label)) || nameOnly(label.textContent)).join(" ");
  const label = named.trim() || part.attribute("aria-label");
  return label ? shorten(tidy(label), MAX_LABEL) : "";
}

/** Joins what a person sees with what a screen reader says, without saying anything twice. */
export function combine(seen: string, spoken: string): string {
  if (!spoken) return seen;
  if (seen.length <= 1 || !hasWords(seen)) return spoken;
  if (seen.toLowerCase().includes(spoken.toLowerCase())) return seen;
  if (!nameOnly(spoken)) return seen;
  return spoken.toLowerCase().includes(seen.toLowerCase()) ? spoken : `${seen} (${spoken})`;
}

/** The name of a control that shows only a picture. */
function unseenName(part: Part): string {
  const tip = part.attributes.find((name) => /^data-(tooltip(-content)?|tip|(bs-)?(original-)?title)$/.test(name));
  return (
    pictureName(part) || nameOnly(tip && part.attribute(tip)) || nameOnly(spokenContent(part).replaceAll("_", " "))
  );
}

/** The alternative text of the first picture in a part that has any. */
export function pictureName(part: Part): string {
  const drawn = part.tag === "svg" || (SHAPES.has(part.tag) && part.element instanceof SVGElement);
  const title = drawn
    ? part.element.querySelector(":scope > title, :scope > g > title")?.textContent
    : part.attribute("title");
  const own = shorten(tidy(part.attribute("alt") || part.attribute("aria-label") || ""), MAX_LABEL) || nameOnly(title);
  if (own) return own;
  for (const child of part.children) {
    const name = child instanceof Part && child.painted ? pictureName(child) : "";
    if (name) return name;
  }
  return "";
}

/** Text that is laid out where only a screen reader finds it. */
function spokenContent(part: Part): string {
  return part.children.map((child) => (child instanceof Part ? spokenContent(child) : child.text)).join("");
}

/** Text that a style sheet puts before or after the content. */
function generatedText({ element }: Part): string {
  const texts = ["::before", "::after"].map(
    (pseudo) => /^"(.*?)"/.exec(getComputedStyle(element, pseudo).content)?.[1],
  );
  return nameOnly(texts.join(" "));
}

/** The words of a field's name and id in the page's code, such as "login email". */
export function codeName(field: Element): string {
  const words = ["name", "id", "autocomplete"]
    .map((name) => field.getAttribute(name) ?? "")
    .join(" ")
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .match(/[a-z]+/g);
  return [...new Set(words)]
    .filter((word) => word !== "off" && word !== "on")
    .slice(-6)
    .join(" ")
    .slice(0, 60);
}
