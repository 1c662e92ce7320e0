// The type verb: sets the text or the value of any kind of field.
import type { Action } from "../../protocol.gen";
import { descendants, isHandle, isVisible, resolve } from "../see";
import { pickDay } from "./calendar";
import { click } from "./click";
import { inFieldFormat, nativeValue } from "./dates";
import { announceChange, controlOf, focused, nextTask, quoted, refused, type Steps } from "./dom";
import { assign, type Box, checkLength, commit, isBox, isTextField, selectAll } from "./editing";
import { extendEditor, insertWhole, isKeyWell, writeEditor } from "./editors";
import { pressKey } from "./keyboard";
import { replacePassage } from "./passage";
import { moveFocus } from "./pointer";
import { Before } from "./popup";
import { reachEnabled } from "./reach";
import { slide } from "./slider";

/** Longer text is inserted at once, as a paste is. */
const maxKeystrokes = 120;
const pickers =
  "input:is([type=date], [type=time], [type=datetime-local], [type=month], [type=week], [type=color], [type=range])";
const readOnly = "[readonly], [aria-readonly=true]";
const steppers = "[role=slider], [role=spinbutton]";

/** The field that a row stands for: itself, its label's, or the only one inside it. */
export function fieldOf(element: Element): Element | undefined {
  const takesValue = (candidate: Element) =>
    isTextField(candidate) || isHandle(candidate) || candidate.matches(`${pickers}, ${steppers}, select`);
  const control = controlOf(element);
  if (takesValue(control)) return control;
  const inner = [...descendants(element)].filter(
    (part) => takesValue(part) && !part.parentElement?.isContentEditable && part.checkVisibility(),
  );
  // A drawn editor, list or slider keeps its real field out of sight.
  return [inner.filter(isVisible), inner].find(({ length }) => length === 1)?.[0];
}

export async function* type(element: Element, id: number, action: Action): Steps {
  reachEnabled(element);
  const field = fieldOf(element);
  if (field && !field.matches(readOnly)) return fill(field, action, () => fieldOf(resolve(id) ?? element));
  if (!field && !element.matches("[role=combobox], [role=textbox], [role=searchbox]")) throw noField(element);
  if (field && (action.append || action.replace))
    throw refused(`${quoted(field)} is read-only`, "Choose another field");
  const before = new Before(element, () => resolve(id));
  yield* before.undoing(field ? pickDay(field, action.value ?? "", before) : typeBehind(before, action));
}

function noField(element: Element): Error {
  return refused(`${quoted(element)} is not a field`, "Choose a field, or click this element or select in it");
}

/** A stand-in shows its real field once it is clicked. */
async function* typeBehind(before: Before, action: Action): Steps {
  await before.open();
  yield;
  const field = fieldOf(focused() ?? before.control);
  if (!field || field.matches(readOnly) || focused() === document.body) throw noField(before.control);
  await fill(field, action, () => undefined);
}

async function fill(
  field: Element,
  { value = "", append, replace }: Action,
  again: () => Element | undefined,
): Promise<void> {
  if ((append || replace) && !isTextField(field))
    throw refused(`${quoted(field)} has no text to ${append ? "add to" : "change"}`, "Type its whole value");
  if (replace) await replacePassage(field, replace, value, () => enter(field));
  else if (append) await extend(field, value);
  else if (field instanceof HTMLInputElement && field.matches(pickers)) pick(field, value);
  else if (isTextField(field)) await write(field, value, again);
  else await slide(field, value);
}

async function enter(field: Element): Promise<void> {
  if (focused() !== field) await click(field);
  moveFocus(field);
  await nextTask();
}

function pick(input: HTMLInputElement, text: string): void {
  const value = nativeValue(input, text);
  moveFocus(input);
  input.value = value;
  announceChange(input);
}

async function extend(field: Element, text: string): Promise<void> {
  if (!isBox(field) || isKeyWell(field)) {
    await enter(field);
    return extendEditor(field, text);
  }
  const joint = field instanceof HTMLInputElement ? " " : "\n";
  const more = !field.value || field.value.endsWith(joint) ? text : joint + text;
  checkLength(field, field.value + more);
  await enter(field);
  // Some types of input have no selection to move.
  if (field instanceof HTMLInputElement) return writeBox(field, field.value + more, () => field);
  field.setSelectionRange(field.value.length, field.value.length);
  insertWhole(field, more);
  commit(field);
}

/** Replaces a field's text. `again` finds the field after the page has redrawn it. */
export async function write(first: Element, text: string, again: () => Element | undefined): Promise<void> {
  if (first instanceof HTMLInputElement && first.type === "number" && text && Number.isNaN(Number(asNumber(text)))) {
    throw refused(`${quoted(first)} takes only a number`, "Type digits, with no unit");
  }
  // A short box may be the first of several for one code, and a mask drops punctuation.
  if (isBox(first) && !(first.maxLength <= 6 && hasNextBox(first)))
    checkLength(first, /\p{L}/u.test(text) ? text : bare(text));
  const before = focused();
  if (before !== first) await click(first);
  await nextTask();
  // The focus stays in the last field when the page cancels mousedown.
  if (focused() === before) moveFocus(first);
  // A field may hand over to another, as a search box does to that of its dialog.
  let field = [focused()].find((active) => active && isTextField(active)) ?? first;
  // From here the focus is followed only out of a full box, and not into a popup that takes it.
  const current = () => {
    const active = focused();
    const full = isBox(field) && field.value.length === field.maxLength;
    const advanced =
      full || (isBox(field) && field.value.length === 1 && active?.parentElement === field.parentElement);
    if (!field.isConnected) {
      field = active?.localName === field.localName ? active : (again() ?? field);
      // A redrawn box has its caret at the start.
      if (isBox(field) && field.selectionStart !== null)
        field.setSelectionRange(field.value.length, field.value.length);
    } else if (advanced && active && isBox(active)) field = active;
    moveFocus(field);
    return field;
  };
  current();
  if (isBox(field) && !isKeyWell(field)) await writeBox(field, inFieldFormat(field, text), current);
  else await writeEditor(field, text);
}

function hasNextBox(box: Box): boolean {
  return (box.parentElement?.parentElement?.querySelectorAll("input[maxlength]").length ?? 0) > 1;
}

/** A comma before exactly three digits groups thousands, and any other is a decimal one. */
function asNumber(text: string): string {
  return /^-?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/.test(text) ? text.replaceAll(",", "") : text.replace(",", ".");
}

function bare(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}

async function writeBox(box: Box, wanted: string, current: () => Element): Promise<void> {
  const text =
    box.type === "number"
      ? asNumber(wanted)
      : box instanceof HTMLInputElement
        ? wanted.replace(/\s*\n\s*/g, " ")
        : wanted;
  selectAll(box);
  let consumed = false;
  // A number is entered whole, since a page may clamp its first digit to the minimum.
  if (!text) pressKey({ key: "Backspace" });
  else if (text.length > maxKeystrokes || text.includes("\n") || box.type === "number") insertWhole(box, text);
  else {
    // Masks, and codes with a box for each digit, need the keys one by one.
    let held = false;
    for (const key of text) {
      current();
      pressKey({ key });
      await nextTask();
      // A box of tags empties itself at each separator.
      consumed ||= held && !box.value && !bare(key);
      held = box.value !== "";
    }
  }
  const last = current();
  if (!isBox(last)) return;
  const fits = last.maxLength < 0 || text.length <= last.maxLength;
  if ((last === box || (!box.isConnected && fits)) && !consumed && !holds(last, text)) {
    selectAll(last);
    insertWhole(last, text);
    await nextTask();
    if (!holds(last, text) && fits) assign(last, text);
  }
  commit(last);
}

/** Whether the text is there, allowing for a mask's punctuation. */
function holds({ value }: Box, text: string): boolean {
  return text ? bare(value).includes(bare(text)) : !bare(value);
}
