/** Reads what a control holds and what state it is in. */
import type { Row } from "../../protocol.gen";
import type { Item } from "./item";
import { codeName, placeholderOf } from "./name";
import { isAria, isEditor, isField } from "./role";
import { secretOf } from "./secret";
import { shorten, textOf, tidy } from "./text";
import { referenced } from "./tree";

const MAX_VALUE = 2000;
const MAX_OPTIONS = 500;
const MAX_HINT = 100;
const TYPED = /^(text|email|tel|url|number|search|password|textarea|editor)$/;
const VALUELESS = /^(button|submit|reset|image|checkbox|radio)$/;

/** Adds the state of an item's control to its row. Facts that do not hold are left out. */
export function addState(row: Row, item: Item, control: Element): void {
  const flag = (name: string) => {
    const value = control.getAttribute(name);
    return value === null || value === "" || value === "undefined" ? undefined : value !== "false";
  };
  const href = control instanceof HTMLAnchorElement && control.href;
  if (href) row.href = href.slice(0, MAX_VALUE);
  const plainLink = item.role === "link" && !item.part.attributes.some(isAria);
  if (plainLink && !/selected|active|current|disabled/.test(item.part.attribute("class") ?? "")) return;
  if (isField(control)) addField(row, item, control);
  else if (/^(combobox|slider|spinbutton|textbox)$/.test(item.role)) addWidgetValue(row, item);
  if (control instanceof HTMLButtonElement || control instanceof HTMLInputElement) {
    if (control.form && (control.type === "submit" || control.type === "image")) row.submit = true;
    if (row.submit && control.hasAttribute("formaction")) row.href = control.formAction;
  }

  const checked = row.checked ?? flag("aria-checked") ?? flag("aria-pressed");
  if (checked !== undefined || /^(checkbox|radio|switch)$/.test(item.role)) row.checked = checked ?? false;
  const expanded = item.part.tag === "summary" ? control.parentElement?.hasAttribute("open") : flag("aria-expanded");
  if (expanded !== undefined) row.expanded = expanded;
  const marked = /(^|[\s_-])(?<!(not|in|un)-)(selected|active|current)(\s|$)/.test(control.getAttribute("class") ?? "");
  if (flag("aria-selected") ?? flag("aria-current") ?? (marked && !row.input)) row.selected = true;
  if (control.matches(":disabled, .disabled, [aria-disabled=true], [aria-disabled=true] *")) row.disabled = true;
  if (flag("aria-required")) row.required = true;
  if (flag("aria-invalid")) row.invalid = true;
}

function addField(row: Row, item: Item, field: Element): void {
  const input = field instanceof HTMLInputElement ? field.type : isEditor(field) ? "editor" : field.localName;
  row.input = input;
  if (field.hasAttribute("required")) row.required = true;
  if (field.matches(":user-invalid")) row.invalid = true;
  if (field instanceof HTMLInputElement && /^(checkbox|radio)$/.test(input)) row.checked = field.checked;
  if (VALUELESS.test(input)) return;

  const name = codeName(field);
  if (name) row.name = name;
  if (field.hasAttribute("readonly")) row.read_only = true;
  if (field instanceof HTMLSelectElement) {
    const offered = [...field.options].filter((option) => !option.matches(":disabled, [hidden], [style*='none']"));
    row.options = offered.slice(0, MAX_OPTIONS).map((option) => shorten(tidy(option.label), MAX_HINT));
  }
  const value = rawValue(item, field);
  const secret = TYPED.test(input) ? secretOf(field, item.text) : undefined;
  const shown = shorten(tidy(value), MAX_VALUE);
  if (secret || (/^[\d\s-]+$/.test(value) && shown.startsWith("•"))) {
    row.secret = secret ?? "card";
    if (value) row.filled = true;
  } else if (shown) row.value = shown;
}

function rawValue(item: Item, field: Element): string {
  if (field instanceof HTMLSelectElement) return [...field.selectedOptions].map((option) => option.label).join(", ");
  if (field instanceof HTMLInputElement && field.files) return [...field.files].map((file) => file.name).join(", ");
  return field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement ? field.value : textOf(item.part);
}

function addWidgetValue(row: Row, { part, text }: Item): void {
  const value = tidy(part.attribute("aria-valuetext") ?? part.attribute("aria-valuenow") ?? textOf(part));
  if (value && value !== text) row.value = shorten(value, MAX_HINT);
}

/** What the page says about filling a field: its error, its description and its placeholder. */
export function hintsOf({ part, text }: Item, field: Element, row: Row): string[] {
  const described = ["aria-errormessage", "aria-describedby"].flatMap((name) => referenced(field, name));
  const hints = described.map((element) => textOf(part.scene.part(element)));
  if (field instanceof HTMLInputElement) {
    // The browser's own message may quote the value.
    if (row.invalid && !row.secret) hints.unshift(tidy(field.validationMessage));
    if (field.validity.patternMismatch) hints.push(tidy(field.title));
    if (field.min && field.max) hints.push(tidy(`${field.min} to ${field.max}`));
  }
  if (!row.value && !row.filled) hints.push(placeholderOf(field));
  return hints.filter((hint) => hint && !text.includes(hint)).map((hint) => shorten(hint, MAX_HINT));
}

/** Whether a field holds text that was put there after the page was served. */
export function holdsTypedText(item: Item): boolean {
  const field = item.control;
  if (!field || !isField(field) || rawValue(item, field).trim() === "") return false;
  if (!(field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement)) return isEditor(field);
  if (!TYPED.test(field.type) || field.readOnly) return false;
  // React copies the value into the default, so the two cannot be compared. A clone
  // keeps the hidden "edited" flag, and ignores a new default when that is set.
  const clone = field.cloneNode() as typeof field;
  clone.defaultValue = field.value === "1" ? "2" : "1";
  return clone.value !== clone.defaultValue;
}
