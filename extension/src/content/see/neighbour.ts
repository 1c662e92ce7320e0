/** Names fields that the markup leaves unlabelled, by the text that a person sees beside them. */
import { gap, level } from "./geometry";
import type { Item } from "./item";
import { codeName, combine, placeholderOf } from "./name";
import { isField } from "./role";
import { shorten, textOf } from "./text";

/** How many rows back a label may stand, as in a table with a row of labels above a row of fields. */
const REACH = 6;
const MAX_LABEL = 80;
const BUTTONS = "[type=button], [type=submit], [type=reset], [type=image]";
const TICKED = /^(checkbox|radio|switch)$/;

export function nameByNeighbours(items: Item[]): void {
  const used = new Set<Item>();
  items.forEach((item, i) => {
    const { control } = item;
    // A custom list that nothing labels is known by what it shows.
    if (item.role === "combobox" && control && !isField(control)) item.text ||= shorten(textOf(item.part), MAX_LABEL);
    if (
      !control ||
      item.role === "link" ||
      !(TICKED.test(item.role) || item.role === "slider" || (isField(control) && !control.matches(BUTTONS)))
    )
      return;
    if (item.text && item.text !== placeholderOf(control)) return;
    const label = labelFor(item, items.slice(Math.max(0, i - REACH), i).reverse(), items[i + 1]);
    // A placeholder is a name already, unless the neighbour is plainly meant as the label.
    const meant = label && (!item.text || label.part.closest((p) => p.tag === "label") || /:\s*\*?$/.test(label.text));
    const password = control.matches("[type=password]");
    if (meant && !(password && used.has(label))) {
      item.text = combine(label.text.replace(/^\*\s*|[\s:*]+$/g, ""), item.text);
      used.add(label);
    }
    if (password) item.text ||= "Password";
    item.text ||= control.matches("[type=file]") ? "Choose file" : codeName(control);
    if (item.role === "slider") item.text ||= "slider";
  });
}

function labelFor({ rect, role }: Item, before: Item[], next: Item | undefined): Item | undefined {
  const usable = (other: Item) => !other.control && other.text.length <= MAX_LABEL && /\p{L}/u.test(other.text);
  const beside = (other: Item, most: number) =>
    usable(other) && level(other.rect, rect) && gap(other.rect, rect) < most;
  if (TICKED.test(role) && next && beside(next, 80)) return next;
  const lastControl = before.findIndex((other) => other.control);
  const sinceControl = lastControl < 0 ? before : before.slice(0, lastControl);
  const above = (other: Item) =>
    usable(other) &&
    gap(other.rect, rect) < 0 &&
    rect.top - other.rect.bottom > -4 &&
    rect.top - other.rect.bottom < 32;
  return sinceControl.find((other) => beside(other, 400)) ?? before.find(above);
}
