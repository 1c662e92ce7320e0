/** Finds what is drawn over the page, and what that keeps a person from reaching. */
import { area, around, centre, gap, height, holds, overlap, type Rect, width } from "./geometry";
import { CROSS, iconSized } from "./icon";
import type { Item, Spans } from "./item";
import { ending } from "./marks";
import { kindOf } from "./outline";
import { Part, type Scene } from "./scene";
import { elementAt } from "./tree";

/** The share of the viewport from which an element counts as covering it. */
const FULL = 0.85;
/** How many rows are tried with a hit test to learn whether an element lies over them. */
const SAMPLES = 10;
/** How far, in pixels, a closing icon may be from the top corner of its panel. */
const CORNER = 56;

export interface Sheet {
  readonly part: Part;
  /** The panel itself, without the veil around it. */
  readonly rect: Rect;
  readonly modal: boolean;
  readonly covered: boolean;
  /** An open menu or list of choices, which belongs to the control that opened it. */
  readonly menu?: boolean;
}

export interface Stack {
  /** From bottom to top. */
  readonly sheets: Sheet[];
  /** The sheet of each item that lies in one. */
  readonly sheetOf: Map<Item, Sheet>;
  covers(item: Item): boolean;
}

export function stackOf(scene: Scene, spans: Spans): Stack {
  const floats = scene.all.filter(floating);
  const veil = floats.length > 0 ? findVeil(scene, spans, floats) : undefined;
  if (veil) floats.push(...panelsOver(veil, scene).filter((panel) => !floats.includes(panel)));

  const shown = floats.filter((part) => spans.count(part) > 0);
  const shells = shown.filter((part) => isShell(part, veil, spans));
  const candidates = shown.filter((part) => !shells.includes(part));
  const tops = candidates.filter((part) => {
    const outer = candidates.findLast((other) => other !== part && other.contains(part));
    // A dialog opened from inside another is a sheet of its own.
    return !outer || (veil !== undefined && isBehindOwn(outer, veil, spans) && isOnTop(part, veil, spans));
  });
  const reachable = new Set(veil ? tops.filter((part) => isOnTop(part, veil, spans)) : tops);
  const main = veil && mainPanel(veil, [...reachable], spans);

  const sheets = tops
    .filter((part) => !isMenu(part, spans) && (part === main || isDialog(part) || !isFurniture(part, spans)))
    .map((part): Sheet => {
      const covered = !reachable.has(part);
      return { part, rect: panelRect(part, spans), modal: part === main || (covered && fills(part)), covered };
    })
    .sort((a, b) => Number(b.covered) - Number(a.covered) || Number(a.modal) - Number(b.modal));

  const menus = [...new Set([...tops.filter((part) => isMenu(part, spans)), ...popupsOf(scene, spans)])];
  for (const part of menus) {
    const outer = sheets.find((sheet) => sheet.part.contains(part));
    if (outer?.part === part && !outer.modal) sheets[sheets.indexOf(outer)] = { ...outer, menu: true };
    if (outer || part.role === "tooltip" || part.contains(veil) || !(reachable.has(part) || !veil)) continue;
    sheets.push({ part, rect: part.rect, modal: false, covered: false, menu: true });
  }

  const sheetOf = new Map<Item, Sheet>();
  for (const sheet of sheets.toSorted((a, b) => a.part.depth - b.part.depth)) {
    for (const item of spans.within(sheet.part)) sheetOf.set(item, sheet);
  }
  const free = new Set(veil ? [...reachable].flatMap((part) => spans.within(part)) : []);
  return { sheets, sheetOf, covers: (item) => item.inert || (veil !== undefined && !free.has(item)) };
}

const POPUP = ending("menu|dropdown|popover|picker|flyout|suggestions|options( panel)?");

/** The open menus and pickers, which float beside the control that opened them. */
function popupsOf(scene: Scene, spans: Spans): Part[] {
  const drawn = scene.all.filter((part) => {
    if ((part.position !== "absolute" && part.position !== "fixed") || spans.count(part) === 0) return false;
    if (part.role === "menu" || part.role === "listbox") return true;
    const raised = POPUP.test(part.words) && part.background[3] > 0.9 && part.css("box-shadow") !== "none";
    return raised && height(part.rect) < innerHeight * 0.9 && width(part.rect) < innerWidth * 0.7;
  });
  const opened = spans.items.flatMap(({ dropdown }) => (dropdown?.open && scene.part(dropdown.list)) || []);
  return [...drawn, ...opened.filter((part) => spans.count(part) > 0)];
}

function floating(part: Part): boolean {
  if (part.position === "fixed") return true;
  if (part.position === "sticky") return part.style.bottom !== "auto" && part.rect.bottom >= innerHeight - 1;
  if (part.position === "absolute" && fills(part) && Number(part.style.zIndex) > 0) return true;
  return isDialog(part) && part.closest((p) => p.position === "absolute" || p.position === "fixed") !== undefined;
}

function isDialog(part: Part): boolean {
  return part.tag === "dialog" || part.role.endsWith("dialog") || part.attribute("aria-modal") === "true";
}

function fills({ rect, scene }: Part): boolean {
  return area(overlap(rect, scene.viewport)) >= FULL * area(scene.viewport);
}

function partAt(scene: Scene, point: [number, number]): Part | undefined {
  return scene.part(elementAt(...point));
}

/** The parts hit at the corners, the edges and the centre of the viewport. */
function probes(scene: Scene): Part[] {
  const steps = [0.02, 0.5, 0.97];
  return steps.flatMap((x) => steps.flatMap((y) => partAt(scene, [x * innerWidth, y * innerHeight]) ?? []));
}

function sample(items: Item[], { viewport }: Scene): Item[] {
  const inView = items.filter(({ rect, part }) => holds(overlap(viewport, part.clip), centre(rect)));
  const step = Math.ceil(inView.length / SAMPLES);
  return inView.filter((_, i) => i % step === 0);
}

/** The topmost element that takes every click meant for the page. */
function findVeil(scene: Scene, spans: Spans, floats: Part[]): Part | undefined {
  const blocks = (part: Part) => fills(part) || part.element.matches(":modal");
  const full = new Set(floats.filter(blocks));
  if (full.size === 0) return undefined;
  const hit = new Set(probes(scene).flatMap((part) => part.closest((p) => full.has(p)) ?? []));
  const veils = [...hit].filter((veil) => {
    if (veil.element.matches(":modal")) return true;
    const outside = sample(
      spans.items.filter((item) => !veil.contains(item.part)),
      scene,
    );
    const reached = outside.map((item) => partAt(scene, centre(item.rect)));
    const blocked = reached.filter((part) => veil.contains(part)).length;
    const dims = veil.background[3] * veil.opacity > 0 && veil.background[3] * veil.opacity < 1;
    const page = outside.filter((item) => !item.part.pinned).length;
    if (blocked > 0) return dims || blocked * 2 >= Math.min(outside.length, page || outside.length);
    return isDialog(veil) || (dims && page === 0) || (dims && Number(veil.style.zIndex) > 0);
  });
  // Of nested veils the inner one was opened last.
  return veils.sort((a, b) => b.depth - a.depth)[0];
}

/** Panels that lie over a veil although nothing in their own style or role says so. */
function panelsOver(veil: Part, scene: Scene): Part[] {
  const panels = new Set<Part>();
  for (const hit of probes(scene)) {
    let panel: Part | undefined;
    for (let part: Part | undefined = hit; part && !part.contains(veil); part = part.parent) {
      if (part.position !== "static") panel = part;
    }
    if (panel && !veil.contains(hit)) panels.add(panel);
  }
  return [...panels];
}

/** Whether a part is the frame of an application that fixes itself to the window. */
function isShell(part: Part, veil: Part | undefined, spans: Spans): boolean {
  if (isDialog(part)) return false;
  if (veil && isOnTop(part, veil, spans)) return false;
  const main = spans
    .within(part)
    .find((item) => item.region === "main")
    ?.part.closest((p) => kindOf(p) === "main");
  // Some dialogs call their own body "main".
  if (part.contains(main) && !main?.closest(isDialog)) return true;
  // With no page behind it, it is the page.
  const large = area(overlap(part.rect, part.scene.viewport)) >= area(part.scene.viewport) / 2;
  return large && spans.items.every((item) => item.part.pinned || part.contains(item.part));
}

/** Whether a veil inside a part lies over some of that part's rows. */
function isBehindOwn(part: Part, veil: Part, spans: Spans): boolean {
  if (!part.contains(veil)) return false;
  const others = spans.within(part).filter((item) => !veil.contains(item.part));
  return sample(others, part.scene).some((item) => veil.contains(partAt(part.scene, centre(item.rect))));
}

function isOnTop(part: Part, veil: Part, spans: Spans): boolean {
  if (veil.contains(part)) return true;
  if (part.contains(veil)) return !isBehindOwn(part, veil, spans);
  return sample(spans.within(part), part.scene).some((item) => part.contains(partAt(part.scene, centre(item.rect))));
}

/** Of the parts above a veil, the one that the veil is there for. */
function mainPanel(veil: Part, above: Part[], spans: Spans): Part | undefined {
  const own = above.find((part) => part === veil) ?? above.find((part) => part.contains(veil));
  if (own) return own;
  const weight = (part: Part) => area(panelRect(part, spans)) * (isDialog(part) ? 10 : 1);
  return above.filter((part) => isDialog(part) || !isBar(part, spans)).sort((a, b) => weight(b) - weight(a))[0];
}

/** An open list of choices belongs to the control that opened it. */
function isMenu(part: Part, spans: Spans): boolean {
  const items = spans.within(part);
  const choices = items.filter((item) => /^(option|menuitem)/.test(item.role)).length;
  return !isDialog(part) && (choices * 2 > items.length || part.role === "tooltip");
}

/** A header or menu bar that stays in view. */
function isBar(part: Part, spans: Spans): boolean {
  const items = spans.within(part);
  const prose = items.filter((item) => !item.control).reduce((sum, item) => sum + item.text.length, 0);
  const landmark = items.some((item) => item.region === "nav" || item.region === "header");
  const links = items.filter((item) => item.role === "link").length;
  const atEdge = part.rect.top <= 1 || part.rect.left <= 1;
  return !fills(part) && atEdge && (prose < 60 ? landmark || links >= 3 : landmark && links >= 3 && prose < links * 30);
}

/** What is fixed to the window as part of the page: bars, side columns and lone floating buttons. */
function isFurniture(part: Part, spans: Spans): boolean {
  const rect = panelRect(part, spans);
  if (spans.count(part) === 1 && width(rect) < 120 && height(rect) < 120) return true;
  if (isBar(part, spans)) return true;
  const column = height(rect) > innerHeight * 0.7 && rect.left <= 1 && !fills(part);
  return column && !spans.items.some((item) => area(overlap(item.rect, rect)) > 0 && !part.contains(item.part));
}

/** Goes down from a veil or an empty wrapper to what is drawn as the panel. */
function panelRect(part: Part, spans: Spans): Rect {
  const own = area(part.rect) > 0 && !fills(part);
  if (own && (part.background[3] > 0.5 || part.tag === "iframe")) return part.rect;
  const inner = part.children.filter((child) => child instanceof Part && spans.count(child) > 0) as Part[];
  const [only] = inner;
  if (only && spans.count(only) === spans.count(part)) return panelRect(only, spans);
  return own || inner.length === 0 ? part.rect : around(inner.map((child) => panelRect(child, spans)));
}

/** The cross, or else the nameless icon, in the top corner of a sheet. */
export function findCloser({ part, rect }: Sheet, spans: Spans): Item | undefined {
  const corner = (item: Item, side: number): boolean => {
    const edge = { ...rect, left: side, right: side };
    return Math.abs(item.rect.top - rect.top) < CORNER && gap(item.rect, edge) < CORNER;
  };
  const icons = spans.within(part).filter((item) => /^(img|button|link)$/.test(item.role) && iconSized(item.part));
  const atEnd = (item: Item) =>
    corner(item, rect.right) || (fills(part) && item.rect.top < CORNER && item.rect.right > innerWidth - CORNER);
  const known = icons.find(
    (item) => (item.text === CROSS || item.text === "close") && (atEnd(item) || corner(item, rect.left)),
  );
  const last = icons.filter(atEnd).sort((a, b) => b.rect.right - a.rect.right)[0];
  return known ?? (last?.text === "" ? last : undefined);
}
