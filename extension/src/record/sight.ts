/** Names what the user touches exactly as a replay will see it. */
import { Identities } from "../content/see/identity";
import { survey, tableOf } from "../content/see/table";
import { drawnParent, shadowOf } from "../content/see/tree";
import type { Row, Snapshot } from "../protocol.gen";

const identities = new Identities();

export interface Sight {
  page: Snapshot;
  row: Row;
  /** The rows that show this one only while the pointer is on them, outermost first. */
  menus: Row[];
}

export function pageNow(): Snapshot {
  return tableOf(survey(), identities).snapshot;
}

/** The row that names a point of the document: the smallest one there, or else the title or the row above it. */
export function rowNaming({ page, row: dragged }: Sight, x: number, y: number): Row | undefined {
  const above = (page.rows ?? []).filter(
    ({ text, covered, box: [left, top, width] }) => text && !covered && top <= y && left <= x && x <= left + width,
  );
  const under = above
    .filter(({ box }) => y <= box[1] + box[3])
    .sort(({ box: a }, { box: b }) => a[2] * a[3] - b[2] * b[3]);
  const row = under[0] ?? above.findLast(({ role }) => role === "heading") ?? above.at(-1);
  return row?.id === dragged.id ? undefined : row;
}

/** The page now, with the row that an element is or lies in. */
export function sightOf(element: Element | null): Sight | undefined {
  const found = survey();
  const { snapshot: page } = tableOf(found, identities);
  const items = found.spans.items.filter(({ role }) => role !== "iframe");
  const rows = page.rows ?? [];
  const around: Element[] = [];
  for (let next = element; next; next = drawnParent(next)) around.push(next);
  const meant = around.flatMap((one) => {
    const field = one instanceof HTMLLabelElement ? one.control : null;
    return items.flatMap(({ part, control }, at) =>
      part.element === one || control === one || (field && control === field) ? [at] : [],
    );
  });
  const at = meant.find((index) => items[index]?.control) ?? meant[0] ?? -1;
  const row = rows[at];
  if (!row) return undefined;
  const menus = rows.filter((other, index) => {
    const opener = items[index]?.part.element;
    return (
      index < at &&
      other.hoverable &&
      around.slice(1, 8).some((one) => one === opener || (one === opener?.parentElement && one.matches("li")))
    );
  });
  return { page, row, menus };
}

/** The element with the keyboard's focus, inside any shadow root. */
export function focused(): Element | null {
  let element = document.activeElement;
  for (let inner = element; inner; inner = shadowOf(inner)?.activeElement ?? null) element = inner;
  return element;
}
