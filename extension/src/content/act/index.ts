// Carries out one action in this frame.
import { Failure } from "../../failure";
import type { Order, Progress } from "../messages";
import { noteUse } from "../openers";
import { nameOf } from "../see";
import { touch, watchRoots } from "./activity";
import { tellHooks } from "./bridge";
import { click, clickVeil } from "./click";
import { controlOf, find, focused, lineage, quoted, refused, type Steps } from "./dom";
import { parseKey, pressKey } from "./keyboard";
import { moveFocus, movePointer } from "./pointer";
import { reach, reachEnabled } from "./reach";
import { scroll } from "./scroll";
import { select, selectNative } from "./select";
import { fieldOf, type } from "./type";
import { isFileInput, upload } from "./upload";

let current: { steps: Steps; progress: Progress } | undefined;

export async function perform(order: Order): Promise<Progress> {
  await current?.steps.return();
  const progress: Progress = {};
  current = { steps: stepsOf(order, progress), progress };
  return resume();
}

export async function resume(): Promise<Progress> {
  if (!current) return {};
  const { steps, progress } = current;
  tellHooks({ kind: "acting" });
  try {
    const { done } = await steps.next();
    if (done) current = undefined;
    return { ...progress, paused: !done };
  } finally {
    tellHooks({ kind: "acted" });
    touch();
  }
}

async function* stepsOf({ action, upload: file }: Order, progress: Progress): Steps {
  const { verb, id = 0, value = "" } = action;
  const element = id ? find(id) : undefined;
  if (element) watchRoots(lineage(element));
  if (element && verb !== "scroll") noteUse(nameOf(element));
  if (verb === "scroll") progress.scrolled = scroll(value, element);
  else if (verb === "press") press(value, element);
  else if (verb === "dismiss") await clickVeil();
  else if (verb === "back") history.back();
  else if (!element) throw new Failure("usage", `${verb} needs an element`, "Give the id of a row");
  else if (verb === "hover") movePointer(reach(element));
  else if (verb === "click") await clickRow(element, id);
  else if (verb === "upload" && file) yield* upload(element, file);
  else if (verb === "select" || (verb === "type" && fieldOf(element) instanceof HTMLSelectElement))
    yield* select(element, id, value);
  else if (verb === "type") {
    yield* type(element, id, value, action.append);
    if (action.submit) pressKey({ key: "Enter" });
  } else throw new Failure("usage", `${verb} cannot be done to an element`, "Use another verb");
}

async function clickRow(element: Element, id: number): Promise<void> {
  const list = element instanceof HTMLOptionElement && element.closest("select");
  if (isFileInput(controlOf(element))) throw refused(`${quoted(element)} asks for a file`, "Use upload");
  if (list) {
    reachEnabled(list);
    selectNative(list, element.label);
  } else await click(element, () => find(id));
}

function press(name: string, element: Element | undefined): void {
  const key = parseKey(name);
  if (element) {
    reachEnabled(element);
    const control = fieldOf(element) ?? controlOf(element);
    moveFocus(control);
    // The key must not go to some other field that kept the focus.
    const active = focused();
    if (active && !lineage(active).includes(control)) moveFocus(undefined);
  }
  pressKey(key);
}
