// Edits of text, made so that the page cannot tell them from a keyboard's.

const commands = {
  insertText: "insertText",
  insertParagraph: "insertParagraph",
  insertLineBreak: "insertLineBreak",
  deleteContentBackward: "delete",
  deleteContentForward: "forwardDelete",
};

export type Box = HTMLInputElement | HTMLTextAreaElement;

export function isBox(element: Element): element is Box {
  return (
    element instanceof HTMLTextAreaElement ||
    (element instanceof HTMLInputElement && /^(text|search|email|url|tel|password|number)$/.test(element.type))
  );
}

export function isTextField(element: Element): boolean {
  return isBox(element) || (element instanceof HTMLElement && element.isContentEditable);
}

export function selectAll(field: Element): void {
  if (isBox(field)) field.select();
  else {
    document.execCommand("selectAll");
    // Editors keep a selection of their own, and Chrome would tell them only later.
    document.dispatchEvent(new Event("selectionchange"));
  }
}

/** Edits the focused field at its selection. */
export function edit(field: Element, inputType: keyof typeof commands, data?: string): void {
  const init = { inputType, data, bubbles: true, composed: true };
  // execCommand sends no beforeinput, which is where many editors make the edit themselves.
  if (!field.dispatchEvent(new InputEvent("beforeinput", { ...init, cancelable: true }))) return;
  document.execCommand(commands[inputType], false, data);
}

/** Sets a box's whole text. This world's setter passes by any that a framework has put on the element. */
export function assign(box: Box, text: string): void {
  box.value = text;
  box.dispatchEvent(
    new InputEvent("input", { inputType: "insertReplacementText", data: text, bubbles: true, composed: true }),
  );
}

/** Sends `change` now, as leaving the box would, and drops the copy that Chrome sends when it is left. */
export function commit(box: Box): void {
  box.dispatchEvent(new Event("change", { bubbles: true }));
  const { value } = box;
  const over = new AbortController();
  const dropCopy = (event: Event) => {
    if (event.target !== box) return;
    over.abort();
    if (event.isTrusted && box.value === value) event.stopImmediatePropagation();
  };
  box.getRootNode().addEventListener("change", dropCopy, { capture: true, signal: over.signal });
  box.addEventListener("input", () => over.abort(), { signal: over.signal });
}
