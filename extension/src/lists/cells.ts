/** Cuts one record into the texts that it has in common with its like. */
import { legible } from "../content/see/legible";
import { Part } from "../content/see/scene";
import { hasWords, nameOnly, textOf } from "../content/see/text";
import type { Field } from "../protocol.gen";

export interface Cell {
  field: Field;
  text: string;
}

export function partsIn(part: Part): Part[] {
  return part.children.filter((child) => child instanceof Part);
}

export function isRow(part: Part | undefined): boolean {
  return part?.tag === "tr" || part?.role === "row";
}

export function cellsOf(record: Part): Cell[] {
  const cells = isRow(record) ? rowCells(record) : cardCells(record);
  const link = record.element.closest("a[href]") ?? record.element.querySelector("a[href]");
  if (
    cells.length > 0 &&
    link instanceof HTMLAnchorElement &&
    /^https?:/.test(link.href) &&
    !link.getAttribute("href")?.startsWith("#")
  ) {
    cells.push({ field: { key: "address", kind: "address" }, text: link.href });
  }
  return cells;
}

function isControl({ tag, role }: Part): boolean {
  return tag === "button" || role === "button";
}

function isHeader({ tag, role }: Part): boolean {
  return tag === "th" || role === "columnheader";
}

/** A row's cells, each repeated for as many columns as it spans. */
function columnsOf(row: Part | undefined): Part[] {
  const cells = row ? partsIn(row) : [];
  return cells.flatMap((cell) => Array<Part>(Math.min(Number(cell.attribute("colspan")) || 1, 50)).fill(cell));
}

function rowCells(row: Part): Cell[] {
  const columns = columnsOf(row);
  if (columns.every(isHeader)) return [];
  const table = row.closest(({ tag, role }) => tag === "table" || /^(table|grid)$/.test(role));
  const top = row.scene.part(table?.element.querySelector("tr, [role=row]"));
  const headers = columnsOf(top);
  const labelled = top !== row && (top?.parent?.tag === "thead" || headers.slice(1).every(isHeader));
  return columns.flatMap((cell, at) => {
    const text = cell === columns[at - 1] ? "" : textOf(cell, isControl);
    const label = labelled ? textOf(headers[at]) : "";
    return text ? [{ field: { key: `${at} ${label}`, label, kind: "text" }, text }] : [];
  });
}

function cardCells(record: Part): Cell[] {
  const cells: Cell[] = [];
  const counts = new Map<string, number>();
  const visit = (part: Part, path: string, term: string) => {
    if (isControl(part) || part.tag === "dt") return;
    const heading = /^h[1-6]$/.test(part.tag) || part.role === "heading";
    const own = part.children.some((child) => !(child instanceof Part) && hasWords(child.text) && legible(child));
    const text = textOf(part, isControl);
    // A price is often drawn in pieces: its sign, its units and its cents.
    const pieces =
      text.length < 16 && /\d/.test(text) && partsIn(part).every((child) => child.inline) && part !== record;
    if (!own && !heading && !pieces) {
      const children = partsIn(part);
      children.forEach((child, at) => {
        const before = children[at - 1];
        visit(
          child,
          `${path}/${child.tag}.${child.element.classList[0] ?? ""}`,
          before?.tag === "dt" ? textOf(before) : term,
        );
      });
      return;
    }
    if (!text) return;
    const label = term.replace(/:$/, "");
    const place = path + label;
    counts.set(place, (counts.get(place) ?? 0) + 1);
    const kind = heading ? "heading" : part.element.closest("a") ? "link" : "text";
    cells.push({
      field: { key: `${place}#${counts.get(place)}`, label, hint: hintOf(part), kind },
      text: whole(part, text),
    });
  };
  visit(record, "", "");
  return cells;
}

/** A title that the page cut short is often whole in its tooltip. */
function whole(part: Part, text: string): string {
  const start = /^(.{8,}?) ?(\.\.\.|…)$/.exec(text)?.[1];
  const title = (part.element.querySelector("[title]") ?? part.element).getAttribute("title");
  return start && title?.startsWith(start) ? title : text;
}

function hintOf(part: Part): string {
  const marked = part.attribute("itemprop") ?? part.element.classList[0] ?? "";
  return nameOnly(marked.replace(/([a-z])([A-Z])/g, "$1 $2").replace(/[^\p{L}]+/gu, " ")).toLowerCase();
}
