/** Where on the screen an element's content can ever show. */
import { height, NOWHERE, overlap, type Rect, width } from "./geometry";

const FAR = 1e9;

interface Clipped {
  readonly element: Element;
  readonly style: CSSStyleDeclaration;
  readonly position: string;
  readonly rect: Rect;
}

/** What scrolling the window can bring into view. */
export function pageClip(viewport: Rect): Rect {
  const root = getComputedStyle(document.documentElement);
  const body = document.body ? getComputedStyle(document.body) : root;
  const locked = /hidden|clip/.test(root.overflowX === "visible" ? body.overflowX : root.overflowX);
  const rtl = body.direction === "rtl";
  // Pages lock scrolling behind a dialog by fixing the body at a negative top.
  const top = Math.min(-scrollY, body.position === "fixed" ? document.body.getBoundingClientRect().top : 0);
  return {
    left: rtl && !locked ? -FAR : -scrollX,
    right: rtl || locked ? viewport.right - Math.min(0, scrollX) : FAR,
    top,
    bottom: FAR,
  };
}

/** Narrows a clip by the element's own clip and clip-path. */
export function ownClip(clip: Rect, clipped: Clipped): Rect {
  const { style, position } = clipped;
  let narrowed = clip;
  if (position === "absolute" || position === "fixed") {
    const { rect } = clipped;
    const edges = style.getPropertyValue("clip").match(/-?[\d.]+(?=px)/g);
    if (edges?.length === 4) {
      const [top = 0, right = 0, bottom = 0, left = 0] = edges.map(Number);
      narrowed = overlap(clip, {
        left: rect.left + left,
        top: rect.top + top,
        right: rect.left + right,
        bottom: rect.top + bottom,
      });
    }
  }
  const path = style.getPropertyValue("clip-path");
  return path === "none" ? narrowed : overlap(narrowed, pathBounds(path, clipped.rect));
}

function pathBounds(path: string, rect: Rect): Rect {
  const [, shape, list = ""] = /^(\w+)\(([^()]*?)(?: (?:round|at) [^()]*)?\)/.exec(path) ?? [];
  const values = list.match(/-?[\d.]+(?:px|%)/g) ?? [];
  const length = (value = "0", whole = 0) => Number.parseFloat(value) * (value.endsWith("%") ? whole / 100 : 1);
  if (shape === "inset") {
    const [top, right = top, bottom = top, left = right] = values;
    return {
      left: rect.left + length(left, width(rect)),
      top: rect.top + length(top, height(rect)),
      right: rect.right - length(right, width(rect)),
      bottom: rect.bottom - length(bottom, height(rect)),
    };
  }
  if (shape === "circle" || shape === "ellipse")
    return values.some((v) => length(v, height(rect)) < 2) ? NOWHERE : rect;
  if (shape !== "polygon") return rect;
  const xs = values.filter((_, i) => i % 2 === 0).map((value) => rect.left + length(value, width(rect)));
  const ys = values.filter((_, i) => i % 2 === 1).map((value) => rect.top + length(value, height(rect)));
  return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
}

/** The clip for an element's content, given its overflow. What it can scroll to counts as showing. */
export function contentClip(clip: Rect, { rect, element, style }: Clipped): Rect {
  const { overflowX } = style;
  // The frame of an application may cut off a long column by mistake. The Tab key still reaches it.
  const frame = height(rect) >= innerHeight * 0.7 && width(rect) >= innerWidth * 0.7;
  const overflowY = frame && style.overflowY === "hidden" ? "auto" : style.overflowY;
  const window = overlap(clip, {
    left: overflowX === "visible" ? -FAR : rect.left,
    right: overflowX === "visible" ? FAR : rect.right,
    top: overflowY === "visible" ? -FAR : rect.top,
    bottom: overflowY === "visible" ? FAR : rect.bottom,
  });
  if (width(window) < 3 || height(window) < 3) return NOWHERE;
  // Scroll offsets are negative in right-to-left and reversed containers.
  const reach = (overflow: string, offset: number, spare: number, reversed: boolean): [number, number] => {
    if (!scrolls(overflow)) return [0, 0];
    const before = offset < 0 || reversed ? spare + offset : offset;
    return [before, spare - before];
  };
  if (!scrolls(overflowX) && !scrolls(overflowY)) return window;
  const spareX = element.scrollWidth - element.clientWidth;
  const spareY = element.scrollHeight - element.clientHeight;
  const [left, right] = reach(overflowX, element.scrollLeft, spareX, style.direction === "rtl");
  const [up, down] = reach(overflowY, element.scrollTop, spareY, style.flexDirection === "column-reverse");
  return { left: window.left - left, top: window.top - up, right: window.right + right, bottom: window.bottom + down };
}

export function scrolls(overflow: string): boolean {
  return overflow === "auto" || overflow === "scroll";
}
