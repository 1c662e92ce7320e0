// Editors that keep their own text and their own selection: rich ones, and those for code.
import { offeredCopy } from "../hooks/shared";
import { isVisible } from "../see";
import { nextTask } from "./dom";
import { edit, isBox, selectAll } from "./editing";
import { fire, pressKey } from "./keyboard";
import { command } from "./keys";

/** Whether a text area only takes the keys for an editor that draws its text itself. */
export function isKeyWell(field: Element): boolean {
  return field instanceof HTMLTextAreaElement && (!isVisible(field) || field.offsetWidth < 12);
}

export function insertWhole(field: Element, text: string): void {
  // Listeners that wait for any key get one that inserts nothing.
  fire("keydown", field, { key: "Unidentified" });
  edit(field, "insertText", text);
  fire("keyup", field, { key: "Unidentified" });
}

/** Selects by the editor's own command, which also covers the lines that it has not drawn. */
async function selectWhole(): Promise<void> {
  pressKey({ key: "a", ...command });
  await nextTask();
}

/** Selects and returns all of a focused code editor's text. A rich editor has none that could be written back. */
export async function plainText(editor: Element): Promise<string | undefined> {
  await selectWhole();
  const copy = offeredCopy(editor);
  if (copy.types.includes("text/html")) return undefined;
  const well =
    isKeyWell(editor) && isBox(editor) && editor.value.slice(editor.selectionStart ?? 0, editor.selectionEnd ?? 0);
  return copy.getData("text/plain") || well || undefined;
}

export async function writeEditor(editor: Element, text: string): Promise<void> {
  const plain = (await plainText(editor)) !== undefined;
  if (!text) pressKey({ key: "Backspace" });
  else await insertInto(editor, text, plain);
}

export async function extendEditor(editor: Element, text: string): Promise<void> {
  const old = await plainText(editor);
  if (old !== undefined) return insertInto(editor, old.endsWith("\n") ? old + text : `${old}\n${text}`, true);
  const well = isKeyWell(editor);
  if (well) pressKey({ key: "ArrowRight" });
  else {
    selectAll(editor);
    document.getSelection()?.collapseToEnd();
    document.dispatchEvent(new Event("selectionchange"));
  }
  await insertInto(editor, !well && editor.textContent.trim() ? `\n${text}` : text, false);
}

/** Puts text in place of the selection. A code editor gets it as a paste, which it does not indent or complete. */
export async function insertInto(editor: Element, text: string, plain: boolean): Promise<void> {
  if (plain && paste(editor, text)) return;
  if (isKeyWell(editor)) return insertWhole(editor, text);
  for (const [index, line] of text.split(/\r?\n/).entries()) {
    // Not the Enter key, which sends the message in a chat.
    if (index) edit(editor, "insertParagraph");
    await nextTask();
    if (line) insertWhole(editor, line);
    await nextTask();
  }
}

/** Reports whether the page took it. */
function paste(editor: Element, text: string): boolean {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  return !editor.dispatchEvent(
    new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true, composed: true }),
  );
}
