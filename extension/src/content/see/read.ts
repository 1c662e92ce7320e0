/** The text of a page, line by line, as a person sees it. */
import { legible } from "./legible";
import { isEditor } from "./role";
import { Part, type Piece, type Scene } from "./scene";
import { secretOf } from "./secret";
import { join, tidy } from "./text";

export function readScene(scene: Scene): string {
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
    if (isEditor(part.element) && secretOf(part.element, part.attribute("aria-label") ?? "")) return;
    const cell = part.display === "table-cell";
    const block = part.tag === "br" || (!cell && !part.inline);
    if (block && cells.length === 0) endLine();
    const face = faceOf(part);
    if (face) pieces.push({ text: ` ${face} `, rect: part.rect });
    for (const child of part.children) {
      if (child instanceof Part) visit(child, preformatted || child.tag === "pre");
      else if (legible(child)) {
        (preformatted ? child.text.split("\n") : [child.text]).forEach((text, i) => {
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

/** The words that the browser draws on a control. What is typed into fields is left to the table. */
function faceOf(part: Part): string {
  const { element } = part;
  if (element instanceof HTMLSelectElement && part.visible) return tidy(element.selectedOptions[0]?.label ?? "");
  const button = element instanceof HTMLInputElement && /^(button|submit|reset)$/.test(element.type);
  return button && part.visible ? tidy(element.value) : "";
}
