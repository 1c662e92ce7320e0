// The recorder. The worker injects it into a tab's frames only while the user shows a routine there.
import { maskCards } from "../content/see/secret";
import { elementAt } from "../content/see/tree";
import type { Action, Snapshot } from "../protocol.gen";
import { dialogEvent, overEvent, type RecorderWorld, type Seen } from "./messages";
import { focused, type Sight, sightOf } from "./sight";

const notTyped = /^(checkbox|radio|button|submit|reset|image|file)$/;

/** The field being typed in, as it was before the first key. */
let typing: (Sight & { field: HTMLElement }) | undefined;
/** Text under the pointer. It counts as clicked only if the press selects nothing. */
let pressed: Sight | undefined;
let lastVerb: Action["verb"] | undefined;
let lastKey = "";

function send(action: Action, page: Snapshot = { url: location.href, title: "", document: "" }): void {
  lastVerb = action.verb;
  chrome.runtime.sendMessage<Seen>({ gesture: { action, page } }).catch(() => {}); // The worker sends no reply.
}

function report({ page, row, menus }: Sight, action: Action): void {
  for (const menu of menus) send({ verb: "hover", id: menu.id }, page);
  send({ ...action, id: row.id }, page);
}

function takesText(element: Element | null): element is HTMLElement {
  if (element instanceof HTMLInputElement) return !notTyped.test(element.type);
  return element instanceof HTMLTextAreaElement || (element instanceof HTMLElement && element.isContentEditable);
}

function startTyping(field: HTMLElement): void {
  if (typing?.field === field) return;
  finishTyping();
  const sight = sightOf(field);
  typing = sight && { ...sight, field };
}

/** A secret's value is never read, and a card number in any other field is left out too. */
function finishTyping(submit = false): void {
  if (!typing) return;
  const { field, ...sight } = typing;
  typing = undefined;
  let value = "";
  // biome-ignore lint/performance/useDomNodeTextContent: an editor's line breaks exist only in its layout.
  if (!sight.row.secret) value = "value" in field ? String(field.value) : field.innerText.trim();
  if (maskCards(value) !== value) [value, sight.row.secret] = ["", "card"];
  report(sight, { verb: "type", value, submit });
}

function onPointerDown({ button, clientX, clientY }: PointerEvent): void {
  const element = elementAt(clientX, clientY);
  lastKey = "";
  if (button !== 0 || element === typing?.field) return;
  finishTyping();
  const sight = sightOf(element);
  const opensList = sight?.row.role === "combobox" && element?.matches("[readonly]");
  if (
    !sight ||
    (sight.row.input && !/^(checkbox|radio|button|submit|reset|image)$/.test(sight.row.input) && !opensList)
  )
    return;
  // A suggestion may be chosen, and gone, before the button comes up.
  if (sight.row.clickable) report(sight, { verb: "click" });
  else pressed = sight;
}

function onPointerUp(): void {
  if (pressed && !getSelection()?.toString()) report(pressed, { verb: "click" });
  pressed = undefined;
}

function onKeyDown({ key, isComposing, repeat }: KeyboardEvent): void {
  const element = focused();
  lastKey = key;
  if (isComposing || repeat || element === document.body || element instanceof HTMLSelectElement) return;
  const line = takesText(element) && element instanceof HTMLInputElement;
  if (line && key === "Enter" && typing) {
    finishTyping(true);
    return;
  }
  const steers =
    line &&
    (key === "Enter" || (/^Arrow(Up|Down)$/.test(key) && element.matches("[role=combobox], [aria-autocomplete]")));
  const clicks = !takesText(element) && (key === " " ? !element?.matches("a") : key === "Enter");
  if (!steers && !clicks) return;
  finishTyping();
  const sight = sightOf(element);
  const entersForm = element?.matches("[type=checkbox], [type=radio]") && key === "Enter";
  if (sight && sight.row.input !== "file")
    report(sight, steers || entersForm ? { verb: "press", value: key } : { verb: "click" });
}

function onInput(event: Event): void {
  const direct = event.composedPath()[0];
  const element = direct instanceof Element && direct.matches("input, select, textarea") ? direct : focused();
  if (takesText(element)) {
    // Enter in a one-line field announces a line break that never comes.
    if (!(element instanceof HTMLInputElement && (event as InputEvent).inputType === "insertLineBreak"))
      startTyping(element);
    return;
  }
  let action: Action | undefined;
  if (element instanceof HTMLSelectElement) action = { verb: "select", value: element.selectedOptions[0]?.label };
  else if (element instanceof HTMLInputElement && element.files?.[0])
    action = { verb: "upload", value: element.files[0].name };
  else if (element?.matches("[type=radio]") && lastKey.startsWith("Arrow")) action = { verb: "click" };
  if (!action || event.type !== "input") return;
  finishTyping();
  const sight = sightOf(element);
  if (sight) report(sight, action);
}

function onWheel({ deltaY }: WheelEvent): void {
  if (lastVerb !== "scroll" && !typing && deltaY !== 0) send({ verb: "scroll", value: deltaY > 0 ? "down" : "up" });
}

function record(): () => void {
  const over = new AbortController();
  const options = { capture: true, passive: true, signal: over.signal };
  // Only the user's own events count: a page cannot write steps into a routine.
  const on = <Name extends keyof WindowEventMap>(name: Name, listener: (event: WindowEventMap[Name]) => void) =>
    addEventListener(name, (event) => event.isTrusted && listener(event), options);
  on("pointerdown", onPointerDown);
  on("pointerup", onPointerUp);
  on("keydown", onKeyDown);
  on("beforeinput", onInput);
  on("input", onInput);
  on("wheel", onWheel);
  on("focusout", () => finishTyping());
  on("pagehide", () => finishTyping());
  // This one the page could forge, but a replay judges each dialog by its own words.
  addEventListener(
    dialogEvent,
    (event) => lastVerb && send({ verb: "dialog", value: (event as CustomEvent).detail ? "accept" : "dismiss" }),
    options,
  );
  return () => {
    over.abort();
    dispatchEvent(new Event(overEvent));
    delete world.passoStopRecording;
  };
}

const world = globalThis as RecorderWorld;
world.passoStopRecording ??= record();
