import type { Rect } from "./geometry";
import type { Part } from "./scene";

/** A row in the making. */
export interface Item {
  /** The element that an action on the row goes to. */
  readonly part: Part;
  /** The element that holds the row's state: the part's own, or the hidden input behind a label. */
  readonly control?: Element;
  readonly rect: Rect;
  role: string;
  text: string;
  /** From 1 to 6 inside a heading, and otherwise 0. */
  readonly heading: number;
  readonly region: string | undefined;
  readonly inert: boolean;
}

/** For each part, the items that lie in it. They are always neighbours in the list. */
export class Spans {
  private readonly spans = new Map<Part, [from: number, to: number]>();

  constructor(readonly items: Item[]) {
    items.forEach((item, i) => {
      for (let part: Part | undefined = item.part; part && !this.spans.has(part); part = part.parent) {
        this.spans.set(part, [i, 0]);
      }
    });
    for (let i = items.length - 1; i >= 0; i--) {
      for (let part = items[i]?.part; part; part = part.parent) {
        const span = this.spans.get(part);
        if (!span || span[1] > 0) break;
        span[1] = i + 1;
      }
    }
  }

  of(part: Part): readonly [from: number, to: number] {
    return this.spans.get(part) ?? [0, 0];
  }

  count(part: Part): number {
    const [from, to] = this.of(part);
    return to - from;
  }

  within(part: Part): Item[] {
    return this.items.slice(...this.of(part));
  }
}
