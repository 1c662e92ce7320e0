// Key events, and what the browser would do after real ones.
import { copiedText } from "../hooks/shared";
import { descendants, isVisible } from "../see";
import { heed } from "./bridge";
import { divertDefault } from "./defaults";
import { announceChange, focused, lineage } from "./dom";
import { edit, isTextField, mayEdit, selectAll } from "./editing";
import { codesOf, type Key } from "./keys";
import { firePointer, moveFocus } from "./pointer";
import { scroll } from "./scroll";

const caretKeys: Record<string, [direction: string, unit: string]> = {
  ArrowLeft: ["left", "character"],
  ArrowRight: ["right", "character"],
  Home: ["backward", "lineboundary"],
  End: ["forward", "lineboundary"],
};
const scrollKeys: Record<string, string> = { PageUp: "up", PageDown: "down", Home: "top", End: "bottom" };
const buttons = "button, summary, input:is([type=button], [type=submit], [type=reset], [type=image])";

/** Presses and releases a key, on whatever has the focus unless told otherwise. */
export function pressKey(key: Key, target = focused() ?? document.documentElement): void {
  const typing = isCharacter(key) || (key.key === "Enter" && !key.altKey && !key.metaKey);
  if (fire("keydown", target, key) && (!typing || fire("keypress", target, key))) doDefault(target, key);
  fire("keyup", target.isConnected ? target : (focused() ?? target), key);
}

function isCharacter({ key, ctrlKey, metaKey, altKey }: Key): boolean {
  return [...key].length === 1 && !ctrlKey && !metaKey && !altKey;
}

export function fire(type: string, target: Element, key: Key): boolean {
  const init = { bubbles: true, cancelable: true, composed: true, view: window };
  return target.dispatchEvent(new KeyboardEvent(type, { ...init, ...codesOf(key.key, type === "keypress"), ...key }));
}

function doDefault(target: Element, pressed: Key): void {
  const { key } = pressed;
  const command = pressed.ctrlKey || pressed.metaKey;
  if (key === "Escape") closeTopLayer();
  else if (key === "Tab") tab(target, pressed.shiftKey ? -1 : 1);
  else if (key === "Enter" && !command) enter(target, pressed);
  else if (key === "ContextMenu" || (key === "F10" && pressed.shiftKey)) openMenu(target);
  else if (command && key === "c") heed({ copied: copiedText(target) });
  else if (isTextField(target)) {
    if (isCharacter(pressed)) edit(target, "insertText", key);
    else if (key === "Backspace") edit(target, "deleteContentBackward");
    else if (key === "Delete") edit(target, "deleteContentForward");
    else if (command && key === "a") selectAll(target);
    else if (caretKeys[key]) moveCaret(caretKeys[key], pressed);
    else step(target, key);
  } else if (key === " " && target.matches(`${buttons}, input:is([type=checkbox], [type=radio])`)) activate(target);
  else if (scrollKeys[key]) scroll(scrollKeys[key], undefined);
  else step(target, key);
}

function moveCaret([direction, unit]: [string, string], { shiftKey, ctrlKey, metaKey }: Key): void {
  const far = unit === "character" ? "word" : "documentboundary";
  document.getSelection()?.modify(shiftKey ? "extend" : "move", direction, ctrlKey || metaKey ? far : unit);
  document.dispatchEvent(new Event("selectionchange"));
}

function openMenu(target: Element): void {
  const { x, y, width, height } = target.getBoundingClientRect();
  firePointer("contextmenu", { target, x: x + width / 2, y: y + height / 2 }, { button: -1 });
}

function activate(element: Element): void {
  if (element instanceof HTMLElement) divertDefault(lineage(element), () => element.click());
}

function enter(target: Element, { shiftKey }: Key): void {
  if (target.matches(`${buttons}, a[href]`)) activate(target);
  else if (target instanceof HTMLInputElement) {
    if ((!isTextField(target) || mayEdit(target, "insertLineBreak")) && target.form) submit(target.form);
  } else if (isTextField(target))
    edit(target, shiftKey || target instanceof HTMLTextAreaElement ? "insertLineBreak" : "insertParagraph");
}

/** Implicit submission clicks the form's first submit button, so that its listeners and its value count. */
function submit(form: HTMLFormElement): void {
  const root = form.getRootNode() as ParentNode;
  const button = [...root.querySelectorAll<HTMLButtonElement | HTMLInputElement>("button, input")].find(
    (control) => control.form === form && (control.type === "submit" || control.type === "image"),
  );
  if (button) button.click();
  else HTMLFormElement.prototype.requestSubmit.call(form);
}

function closeTopLayer(): void {
  const open = [...descendants(document)].filter((element) =>
    element.matches("dialog:modal, :popover-open:not([popover=manual])"),
  );
  const layer = open.at(-1);
  if (layer instanceof HTMLDialogElement && layer.open) {
    if (layer.dispatchEvent(new Event("cancel", { cancelable: true }))) layer.close();
  } else if (layer instanceof HTMLElement) layer.hidePopover();
}

function tab(from: Element, direction: number): void {
  const scope = from.closest(":modal") ?? document;
  const stops = [...descendants(scope)].filter(
    (element) =>
      element === from ||
      (element instanceof HTMLElement &&
        (element.tabIndex >= 0 || element.contentEditable === "true") &&
        !element.matches(":disabled, a:not([href], [tabindex])") &&
        isVisible(element)),
  );
  moveFocus(stops.at((stops.indexOf(from) + direction) % stops.length));
}

/** What an arrow key does to a number, a slider or a select. */
function step(target: Element, key: string): void {
  if (!key.startsWith("Arrow")) return;
  if (target instanceof HTMLSelectElement) {
    const index = target.selectedIndex + (/Down|Right/.test(key) ? 1 : -1);
    if (target.options[index]?.disabled !== false) return;
    target.selectedIndex = index;
  } else if (
    target instanceof HTMLInputElement &&
    (target.type === "range" || (target.type === "number" && /Up|Down/.test(key)))
  ) {
    target.stepUp(/Up|Right/.test(key) ? 1 : -1);
  } else return;
  announceChange(target);
}
