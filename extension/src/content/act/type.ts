// The type verb: sets the text or the value of any kind of field.
import { descendants, isHandle, isVisible, resolve } from "../see";
import { pickDay } from "./calendar";
import { click } from "./click";
import { inFieldFormat, nativeValue } from "./dates";
import { announceChange, controlOf, focused, nextTask, quoted, refused, type Steps } from "./dom";
import { assign, type Box, commit, edit, isBox, isTextField, selectAll } from "./editing";
import { fire, pressKey } from "./keyboard";
import { moveFocus } from "./pointer";
import { reachEnabled } from "./reach";
import { slide } from "./slider";

/** Longer text is inserted at once, as a paste is. */
const maxKeystrokes = 120;
const pickers =
  "input:is([type=date], [type=time], [type=datetime-local], [type=month], [type=week], [type=color], [type=range])";
const steppers = "[role=slider], [role=spinbutton]";

/** The field that a row stands for: itself, its label's, or the only one inside it. */
export function fieldOf(element: Element): Element | undefined {
  const takesValue = (candidate: Element) =>
    isTextField(candidate) || isHandle(candidate) || candidate.matches(`${pickers}, ${steppers}, select`);
  const control = controlOf(element);
  if (takesValue(control)) return control;
  const inner = [...descendants(element)].filter(
    (part) => takesValue(part) && !part.parentElement?.isContentEditable && isVisible(part),
  );
  return inner.length === 1 ? inner[0] : undefined;
}

export async function* type(element: Element, id: number, text: string, append = false): Steps {
  reachEnabled(element);
  let field = fieldOf(element);
  if (!field && element.matches("[role=combobox], [role=textbox], [role=searchbox]")) {
    // A stand-in that shows its real field once it is clicked.
    await click(element);
    yield;
    field = fieldOf(focused() ?? element);
  }
  if (!field) throw refused(`${quoted(element)} is not a field`, "Choose a field, or click this element instead");
  if (field.matches("[readonly], [aria-readonly=true]")) yield* pickDay(field, text);
  else if (append) await extend(field, text);
  else if (field instanceof HTMLInputElement && field.matches(pickers)) pick(field, text);
  else if (isTextField(field)) await write(field, text, () => fieldOf(resolve(id) ?? element));
  else await slide(field, text);
}

function pick(input: HTMLInputElement, text: string): void {
  const value = nativeValue(input, text);
  moveFocus(input);
  input.value = value;
  announceChange(input);
}

async function extend(field: Element, text: string): Promise<void> {
  if (!isTextField(field)) throw refused(`${quoted(field)} has no text to add to`, "Type its whole value");
  if (focused() !== field) await click(field);
  moveFocus(field);
  if (field instanceof HTMLInputElement && isBox(field)) {
    // Some types of input have no selection to move.
    await writeBox(field, `${field.value} ${text}`.trimStart(), () => field);
  } else if (field instanceof HTMLTextAreaElement) {
    field.setSelectionRange(field.value.length, field.value.length);
    insertWhole(field, /(^|\n)$/.test(field.value) ? text : `\n${text}`);
    commit(field);
  } else {
    selectAll(field);
    document.getSelection()?.collapseToEnd();
    document.dispatchEvent(new Event("selectionchange"));
    await writeLines(field, field.textContent.trim() ? `\n${text}` : text);
  }
}

/** Replaces a field's text. `again` finds the field after the page has redrawn it. */
export async function write(first: Element, text: string, again: () => Element | undefined): Promise<void> {
  if (
    first instanceof HTMLInputElement &&
    first.type === "number" &&
    text &&
    Number.isNaN(Number(text.replace(",", ".")))
  ) {
    throw refused(`${quoted(first)} takes only a number`, "Type digits, with no unit");
  }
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
    if (!field.isConnected) field = active?.localName === field.localName ? active : (again() ?? field);
    else if (advanced && active && isBox(active)) field = active;
    moveFocus(field);
    return field;
  };
  current();
  if (isBox(field)) await writeBox(field, inFieldFormat(field, text), current);
  else await writeEditor(field, text);
}

async function writeBox(box: Box, wanted: string, current: () => Element): Promise<void> {
  const text =
    box.type === "number"
      ? wanted.replace(",", ".")
      : box instanceof HTMLInputElement
        ? wanted.replace(/\s*\n\s*/g, " ")
        : wanted;
  selectAll(box);
  // A number is entered whole, since a page may clamp its first digit to the minimum.
  if (!text) pressKey({ key: "Backspace" });
  else if (text.length > maxKeystrokes || text.includes("\n") || box.type === "number") insertWhole(box, text);
  else {
    // Masks, and codes with a box for each digit, need the keys one by one.
    for (const key of text) {
      current();
      pressKey({ key });
      await nextTask();
    }
  }
  const last = current();
  if (!isBox(last)) return;
  if (last === box && !holds(box, text)) {
    selectAll(box);
    insertWhole(box, text);
    await nextTask();
    if (!holds(box, text) && (box.maxLength < 0 || text.length <= box.maxLength)) assign(box, text);
  }
  commit(last);
}

/** Whether the text is there, allowing for a mask's punctuation. A box of tags empties itself at each comma. */
function holds({ value }: Box, text: string): boolean {
  const bare = (some: string) => some.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
  if (!text) return !bare(value);
  const rest = text.split(/[,;]/).at(-1) ?? text;
  return bare(value).includes(bare(text)) || (rest !== text && bare(value) === bare(rest));
}

function insertWhole(field: Element, text: string): void {
  // Listeners that wait for any key get one that inserts nothing.
  fire("keydown", field, { key: "Unidentified" });
  edit(field, "insertText", text);
  fire("keyup", field, { key: "Unidentified" });
}

async function writeEditor(editor: Element, text: string): Promise<void> {
  selectAll(editor);
  await nextTask();
  if (!text) pressKey({ key: "Backspace" });
  await writeLines(editor, text);
}

async function writeLines(editor: Element, text: string): Promise<void> {
  for (const [index, line] of text.split(/\r?\n/).entries()) {
    // Not the Enter key, which sends the message in a chat.
    if (index) edit(editor, "insertParagraph");
    await nextTask();
    if (line) insertWhole(editor, line);
    await nextTask();
  }
}
