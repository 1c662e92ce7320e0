/** The text of a page, line by line, as a person sees it. */
import { CODE_EDITORS } from "./editors";
import { legible } from "./legible";
import { fieldName } from "./name";
import { isEditor } from "./role";
import { Part, type Piece, type Scene } from "./scene";
import { secretOf } from "./secret";
import { join, tidy, verbatim } from "./text";

/**
 * Editors holds the whole text of each element that matches CODE_EDITORS, since those draw only
 * the lines in view. Without it, what is typed into text areas is left out too.
 */
export function readScene(scene: Scene, editors?: string[]): string {
  const drawn = editors?.length ? [...document.querySelectorAll(CODE_EDITORS)] : [];
  const lines: string[] = [];
  let cells: string[] = [];
  let pieces: Piece[] = [];
  const endCell = () => {
    cells.push(join(pieces));
    pieces = [];
  };
  const endLine = () => {
    endCell();
    if (cells.some(Boolean)) lines.push(cells.join("\t").trimEnd());
    cells = [];
  };
  const visit = (part: Part, preformatted: boolean) => {
    const { element, tag } = part;
    const field = tag === "textarea" || isEditor(element);
    if (field && secretOf(element, fieldName(element, part))) return;
    const whole = editors && part.visible && (editors[drawn.indexOf(element)] || (tag === "textarea" && typedIn(part)));
    if (whole) {
      endLine();
      lines.push(verbatim(whole));
      return;
    }
    const cell = part.display === "table-cell";
    const block = tag === "br" || (!cell && !part.inline);
    if (block && cells.length === 0) endLine();
    // An editor keeps an empty paragraph open with a line break.
    if (tag === "br" && part.parent?.children.length === 1 && element.parentElement?.isContentEditable) lines.push("");
    const face = faceOf(part);
    if (face) pieces.push({ text: ` ${face} `, rect: part.rect });
    const keeps = preformatted || tag === "pre" || (field && part.css("white-space-collapse") !== "collapse");
    for (const child of part.children) {
      if (child instanceof Part) visit(child, keeps);
      else if (legible(child)) {
        (keeps ? child.text.split("\n") : [child.text]).forEach((text, i) => {
          if (i > 0) endLine();
          pieces.push({ ...child, text });
        });
      }
    }
    if (cell) endCell();
    else if (block) endLine();
  };
  if (scene.root) visit(scene.root, false);
  return lines.join("\n");
}

/** The text of a text area, unless it is styled so that nobody can read it. */
function typedIn(part: Part): string {
  const text = (part.element as HTMLTextAreaElement).value;
  return legible({ text, rect: part.rect, parent: part }) ? text : "";
}

/** The words that the browser draws on a control. What is typed into an input is left to the table. */
function faceOf(part: Part): string {
  const { element } = part;
  if (element instanceof HTMLSelectElement && part.visible) return tidy(element.selectedOptions[0]?.label ?? "");
  const button = element instanceof HTMLInputElement && /^(button|submit|reset)$/.test(element.type);
  return button && part.visible ? tidy(element.value) : "";
}
