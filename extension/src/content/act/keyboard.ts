// Key events, and what the browser would do after real ones.
import { Failure } from "../../failure";
import { descendants, isVisible } from "../see";
import { divertDefault } from "./defaults";
import { announceChange, focused, lineage } from "./dom";
import { edit, isTextField, selectAll } from "./editing";
import { moveFocus } from "./pointer";
import { scroll } from "./scroll";

export interface Key extends KeyboardEventInit {
  key: string;
}

const keyCodes: Record<string, number> = {
  Backspace: 8,
  Tab: 9,
  Enter: 13,
  Escape: 27,
  " ": 32,
  PageUp: 33,
  PageDown: 34,
  End: 35,
  Home: 36,
  ArrowLeft: 37,
  ArrowUp: 38,
  ArrowRight: 39,
  ArrowDown: 40,
  Delete: 46,
  F2: 113,
};
const aliases: Record<string, string> = {
  return: "Enter",
  esc: "Escape",
  space: " ",
  del: "Delete",
  left: "ArrowLeft",
  up: "ArrowUp",
  right: "ArrowRight",
  down: "ArrowDown",
};
const modifiers: Record<string, "ctrlKey" | "shiftKey" | "altKey" | "metaKey"> = {
  control: "ctrlKey",
  ctrl: "ctrlKey",
  shift: "shiftKey",
  alt: "altKey",
  meta: "metaKey",
  cmd: "metaKey",
};
const scrollKeys: Record<string, string> = { PageUp: "up", PageDown: "down", Home: "top", End: "bottom" };
const buttons = "button, summary, input:is([type=button], [type=submit], [type=reset], [type=image])";

/** Reads a key as people write it: Enter, esc, Control+a. */
export function parseKey(text: string): Key {
  const parts = text === " " ? [text] : text.split(/\+(?=.)/).map((part) => part.trim());
  const name = parts.pop() ?? "";
  const lower = name.toLowerCase();
  const key =
    [...name].length === 1
      ? name
      : (aliases[lower] ?? Object.keys(keyCodes).find((known) => known.toLowerCase() === lower));
  const held = parts.map((part) => modifiers[part.toLowerCase()]);
  if (typeof key !== "string" || held.includes(undefined)) {
    throw new Failure(
      "usage",
      `${JSON.stringify(text)} is not a key`,
      "Name one such as Enter, Escape, Tab, ArrowDown or Control+a",
    );
  }
  return { key, ...Object.fromEntries(held.map((modifier) => [modifier, true])) };
}

/** Presses and releases a key on whatever has the focus. */
export function pressKey(key: Key): void {
  const target = focused() ?? document.documentElement;
  const typing = isCharacter(key) || (key.key === "Enter" && !key.altKey && !key.metaKey);
  if (fire("keydown", target, key) && (!typing || fire("keypress", target, key))) doDefault(target, key);
  fire("keyup", target.isConnected ? target : (focused() ?? target), key);
}

function isCharacter({ key, ctrlKey, metaKey, altKey }: Key): boolean {
  return [...key].length === 1 && !ctrlKey && !metaKey && !altKey;
}

export function fire(type: string, target: Element, key: Key): boolean {
  const upper = key.key.toUpperCase();
  const letter = /^[A-Z]$/.test(upper);
  const digit = /^\d$/.test(upper);
  const code = letter
    ? `Key${upper}`
    : digit
      ? `Digit${upper}`
      : key.key === " "
        ? "Space"
        : key.key in keyCodes
          ? key.key
          : "";
  const charCode = type === "keypress" ? (keyCodes[key.key] ?? key.key.codePointAt(0)) : 0;
  const keyCode = charCode || (keyCodes[key.key] ?? (letter || digit ? upper.charCodeAt(0) : 0));
  const init = {
    bubbles: true,
    cancelable: true,
    composed: true,
    view: window,
    code,
    keyCode,
    charCode,
    which: keyCode,
  };
  return target.dispatchEvent(new KeyboardEvent(type, { ...init, ...key }));
}

function doDefault(target: Element, pressed: Key): void {
  const { key } = pressed;
  const command = pressed.ctrlKey || pressed.metaKey;
  if (key === "Escape") closeTopLayer();
  else if (key === "Tab") tab(target, pressed.shiftKey ? -1 : 1);
  else if (key === "Enter" && !command) enter(target);
  else if (isTextField(target)) {
    if (isCharacter(pressed)) edit(target, "insertText", key);
    else if (key === "Backspace") edit(target, "deleteContentBackward");
    else if (key === "Delete") edit(target, "deleteContentForward");
    else if (command && key.toLowerCase() === "a") selectAll(target);
    else step(target, key);
  } else if (key === " " && target.matches(`${buttons}, input:is([type=checkbox], [type=radio])`)) activate(target);
  else if (scrollKeys[key]) scroll(scrollKeys[key], undefined);
  else step(target, key);
}

function activate(element: Element): void {
  if (element instanceof HTMLElement) divertDefault(lineage(element), () => element.click());
}

function enter(target: Element): void {
  if (target.matches(`${buttons}, a[href]`)) activate(target);
  else if (target instanceof HTMLInputElement) {
    if (target.form) submit(target.form);
  } else if (isTextField(target))
    edit(target, target instanceof HTMLTextAreaElement ? "insertLineBreak" : "insertParagraph");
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
