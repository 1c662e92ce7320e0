// The names and codes of keys, as on a US keyboard.
import { Failure } from "../../failure";

export interface Key extends KeyboardEventInit {
  key: string;
}

const named: Record<string, number> = {
  Backspace: 8,
  Tab: 9,
  Enter: 13,
  Shift: 16,
  Escape: 27,
  PageUp: 33,
  PageDown: 34,
  End: 35,
  Home: 36,
  ArrowLeft: 37,
  ArrowUp: 38,
  ArrowRight: 39,
  ArrowDown: 40,
  Insert: 45,
  Delete: 46,
  ContextMenu: 93,
  ...Object.fromEntries(Array.from({ length: 12 }, (_, index) => [`F${index + 1}`, 112 + index])),
};
/** Each key that types: its character without Shift and with it, its code and its keyCode. */
const typing: [characters: string, code: string, keyCode: number][] = [
  [" ", "Space", 32],
  [";:", "Semicolon", 186],
  ["=+", "Equal", 187],
  [",<", "Comma", 188],
  ["-_", "Minus", 189],
  [".>", "Period", 190],
  ["/?", "Slash", 191],
  ["`~", "Backquote", 192],
  ["[{", "BracketLeft", 219],
  ["\\|", "Backslash", 220],
  ["]}", "BracketRight", 221],
  ["'\"", "Quote", 222],
  ...[...")!@#$%^&*("].map((sign, digit): [string, string, number] => [digit + sign, `Digit${digit}`, 48 + digit]),
  ...[..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((letter, index): [string, string, number] => [
    letter.toLowerCase() + letter,
    `Key${letter}`,
    65 + index,
  ]),
];
const aliases: Record<string, string> = {
  return: "Enter",
  esc: "Escape",
  menu: "ContextMenu",
  apps: "ContextMenu",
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

/** The modifier of this system's shortcuts. */
export const command = /^Mac/.test(navigator.platform) ? { metaKey: true } : { ctrlKey: true };

/** Reads a key as people write it: Enter, esc, Control+a. */
export function parseKey(text: string): Key {
  const parts = text === " " ? [text] : text.split(/\+(?=.)/).map((part) => part.trim());
  const name = parts.pop() ?? "";
  const lower = name.toLowerCase();
  const key =
    [...name].length === 1
      ? name
      : (aliases[lower] ?? Object.keys(named).find((known) => known.toLowerCase() === lower));
  const held = parts.map((part) => modifiers[part.toLowerCase()]);
  if (typeof key !== "string" || held.includes(undefined)) {
    throw new Failure(
      "usage",
      `${JSON.stringify(text)} is not a key`,
      "Name one such as Enter, Escape, Tab, ArrowDown or Control+a",
    );
  }
  const shift = held.includes("shiftKey");
  // Control+A means the key A, and Shift+a types a capital.
  const letter = held.length && /^[a-z]$/i.test(key) && (shift ? key.toUpperCase() : lower);
  return { key: letter || key, ...Object.fromEntries(held.map((modifier) => [modifier, true])) };
}

/** What an event says of a key beside its name. A keypress has the character's code in place of the key's. */
export function codesOf(key: string, keypress: boolean): KeyboardEventInit {
  const [characters, code, number] = typing.find(([some]) => key.length === 1 && some.includes(key)) ?? [];
  const charCode = keypress ? (named[key] ?? key.codePointAt(0)) : 0;
  const keyCode = charCode || (number ?? named[key] ?? 0);
  return {
    code: code ?? (key in named ? key : ""),
    keyCode,
    charCode,
    which: keyCode,
    shiftKey: characters?.[1] === key,
  };
}
