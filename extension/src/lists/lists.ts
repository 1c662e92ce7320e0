/** Finds runs of like siblings: a table's rows, a list's items, a grid's cards. */
import { area } from "../content/see/geometry";
import type { Part, Scene } from "../content/see/scene";
import { textOf } from "../content/see/text";
import type { Field, List } from "../protocol.gen";
import { type Cell, cellsOf, isRow, partsIn } from "./cells";

const maxLists = 8;
const maxFields = 24;
const furniture =
  "nav, [role=navigation], [role=menu], [role=menubar], [role=tablist], body > header, body > footer, thead, tfoot";

/** The page's lists, the largest first. */
export function listsOf(scene: Scene): List[] {
  const runs = new Map<string, Part[]>();
  const paths = new Map<Part | undefined, string>();
  for (const [at, part] of scene.all.entries()) {
    // Cousins count too, since a grid may wrap every few cards in a row of their own.
    const path = /^(table|ul|ol)$/.test(part.tag) ? `${at}` : `${paths.get(part.parent) ?? ""}/${shapeOf(part)}`;
    paths.set(part, path);
    if (part.display === "inline" || /^(td|th)$/.test(part.tag) || !part.visible || part.element.closest(furniture))
      continue;
    const run = runs.get(path) ?? [];
    runs.set(path, run);
    run.push(part);
  }
  const found = [...runs.values()]
    .filter((run) => run.some((part, i) => i > 0 && part.parent === run[i - 1]?.parent) || isRow(run[0]))
    .map((run) => ({ run, size: run.reduce((sum, part) => sum + area(part.box), 0) }))
    .sort((a, b) => b.size - a.size)
    .slice(0, maxLists * 3)
    .flatMap(({ run, size }) => {
      const list = listOf(run, Math.round(size), scene);
      return list ? [{ run, list }] : [];
    });
  const titled = found.filter(({ list }) => list.fields.length > 1);
  return found
    .filter((one) => !titled.some((other) => other !== one && (wraps(one, other) || isDetailOf(one, other))))
    .map(({ list }) => list)
    .slice(0, maxLists);
}

interface Found {
  run: Part[];
  list: List;
}

/** Whether outer only groups inner's records, which hold most of its text. */
function wraps(outer: Found, inner: Found): boolean {
  const length = ({ run }: Found) => run.reduce((sum, part) => sum + textOf(part).length, 0);
  return holds(outer, inner) && inner.run.length > outer.run.length && length(inner) > 0.8 * length(outer);
}

/** Whether inner's records are only pieces of outer's. */
function isDetailOf(inner: Found, outer: Found): boolean {
  return (
    holds(outer, inner) &&
    !wraps(outer, inner) &&
    inner.run.length <= outer.run.length * 4 &&
    inner.list.fields.length < 3
  );
}

function holds(outer: Found, inner: Found): boolean {
  return outer.run.some((part) => part !== inner.run[0] && part.contains(inner.run[0]));
}

/** Classes differ by state, as "odd" and "sold-out" do, so only a generic element's first one counts. */
function shapeOf({ tag, element }: Part): string {
  return /^(tr|li|article)$/.test(tag) ? tag : `${tag}.${element.classList[0]?.replace(/\d+/g, "") ?? ""}`;
}

function listOf(run: Part[], size: number, scene: Scene): List | undefined {
  const records = run.map(cellsOf).filter((cells) => cells.length > 0);
  const fields = new Map<string, { field: Field; count: number }>();
  for (const { field } of records.flat()) {
    fields.set(field.key, { field, count: (fields.get(field.key)?.count ?? 0) + 1 });
  }
  const shared = [...fields.values()].filter(({ count }) => count >= Math.min(2, records.length));
  const cells = records.reduce((sum, record) => sum + record.length, 0);
  // Siblings that have little in common are a page's sections, not records.
  if (shared.reduce((sum, { count }) => sum + count, 0) <= 0.6 * cells) return undefined;
  const kept = [...fields.values()].slice(0, maxFields).map(({ field }) => field);
  const textsOf = (record: Cell[]) => kept.map(({ key }) => record.find(({ field }) => field.key === key)?.text ?? "");
  return { heading: headingOver(run[0] as Part, scene), fields: kept, records: records.map(textsOf), area: size };
}

function headingOver(first: Part, scene: Scene): string {
  const table = first.closest((part) => part.tag === "table");
  const caption = table && partsIn(table).find((part) => part.tag === "caption");
  const before = scene.all.slice(0, scene.all.indexOf(first));
  return textOf(caption ?? before.findLast((part) => /^h[1-6]$/.test(part.tag) && part.visible));
}
