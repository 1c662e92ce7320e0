// The upload verb: file inputs, the buttons in front of hidden ones, and drop zones.
import type { Upload } from "../messages";
import { descendants } from "../see";
import { onFilePicker } from "./defaults";
import { announceChange, controlOf, lineage, quoted, refused, type Steps } from "./dom";
import { Before } from "./popup";
import { reachEnabled } from "./reach";

/** How many elements up from a row its hidden input may be. */
const nearLevels = 3;

export function isFileInput(element: Element): element is HTMLInputElement {
  return element instanceof HTMLInputElement && element.type === "file";
}

export function upload(element: Element, file: Upload): Steps {
  const before = new Before(element);
  return before.undoing(attach(element, file, before));
}

async function* attach(element: Element, { name, type, parts }: Upload, before: Before): Steps {
  const { target } = reachEnabled(element);
  const file = new File(
    parts.map((part) => Uint8Array.from(atob(part), (byte) => byte.charCodeAt(0))),
    name,
    { type },
  );
  let input = [controlOf(element)].find(isFileInput) ?? onlyInput(element);
  const sends = element instanceof HTMLButtonElement && element.type === "submit" && element.form;
  if (!input && !sends && !element.matches("a[href]:not([href^='#']), input[type=submit]")) {
    // Only the page knows which input its button stands for.
    onFilePicker((picked) => {
      input = picked;
    });
    try {
      await before.open();
      if (!input) yield;
    } finally {
      onFilePicker(undefined);
    }
  }
  if (!input && drop(target, file)) return;
  input ??= lineage(element)
    .slice(1, 1 + nearLevels)
    .map(onlyInput)
    .find(Boolean);
  if (!input) throw refused(`${quoted(element)} takes no file`, "Choose the field or the button that attaches one");
  if (!accepts(input, file))
    throw refused(
      `${quoted(element)} does not take ${JSON.stringify(name)}`,
      `Offer a file of these kinds: ${input.accept}`,
    );
  input.files = transferOf(
    input.multiple ? [...(input.files ?? [])].filter((old) => old.name !== name).concat(file) : [file],
  ).files;
  announceChange(input);
}

function onlyInput(scope: Element): HTMLInputElement | undefined {
  const inputs = [...descendants(scope)].filter(isFileInput);
  return inputs.length === 1 ? inputs[0] : undefined;
}

function accepts({ accept }: HTMLInputElement, { name, type }: File): boolean {
  const kinds = accept
    .toLowerCase()
    .split(",")
    .map((kind) => kind.trim())
    .filter(Boolean);
  const fits = (kind: string) =>
    kind.startsWith(".")
      ? name.toLowerCase().endsWith(kind)
      : !type || type === "application/octet-stream" || type.startsWith(kind.replace(/\*.*/, ""));
  return !kinds.length || kinds.some(fits);
}

function transferOf(files: File[]): DataTransfer {
  const transfer = new DataTransfer();
  for (const file of files) transfer.items.add(file);
  return transfer;
}

/** Reports whether the page took the file. */
function drop(target: Element, file: File): boolean {
  const init = { dataTransfer: transferOf([file]), bubbles: true, cancelable: true, composed: true };
  const taken = (type: string) => !target.dispatchEvent(new DragEvent(type, init));
  taken("dragenter");
  if (taken("dragover")) return taken("drop");
  taken("dragleave");
  return false;
}
