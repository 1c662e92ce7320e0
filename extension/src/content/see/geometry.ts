/** A rectangle in the viewport's CSS pixels. */
export interface Rect {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export const NOWHERE: Rect = { left: 0, top: 0, right: 0, bottom: 0 };

/** Copies a DOMRect, whose getters are slow to read again and again. */
export function copy({ left, top, right, bottom }: Rect): Rect {
  return { left, top, right, bottom };
}

export const width = (rect: Rect): number => Math.max(0, rect.right - rect.left);
export const height = (rect: Rect): number => Math.max(0, rect.bottom - rect.top);
export const area = (rect: Rect): number => width(rect) * height(rect);
export const centre = (rect: Rect): [number, number] => [(rect.left + rect.right) / 2, (rect.top + rect.bottom) / 2];

export function overlap(a: Rect, b: Rect): Rect {
  return {
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  };
}

/** The smallest rectangle around all those that are not empty. */
export function around(rects: Rect[]): Rect {
  let all: Rect | undefined;
  for (const rect of rects) {
    if (area(rect) === 0) continue;
    all = all
      ? {
          left: Math.min(all.left, rect.left),
          top: Math.min(all.top, rect.top),
          right: Math.max(all.right, rect.right),
          bottom: Math.max(all.bottom, rect.bottom),
        }
      : rect;
  }
  return all ?? NOWHERE;
}

export function holds(rect: Rect, [x, y]: [number, number]): boolean {
  return x >= rect.left && x < rect.right && y >= rect.top && y < rect.bottom;
}

/** Whether two rectangles share a line of text. */
export function level(a: Rect, b: Rect): boolean {
  return height(overlap(a, b)) >= Math.min(height(a), height(b)) / 2;
}

/** The horizontal space between two rectangles; negative where they overlap. */
export function gap(a: Rect, b: Rect): number {
  return Math.max(b.left - a.right, a.left - b.right);
}
