/**
 * The page as drawn at one moment. Each element's style and box is read once,
 * and only when asked for, so a question about one element stays cheap.
 */
import { contentClip, ownClip, pageClip } from "./clip";
import { CLEAR, type Colour, colourReader } from "./colour";
import { around, copy, height, NOWHERE, overlap, type Rect, width } from "./geometry";
import { drawnChildren, drawnParent } from "./tree";

/** Past this many elements a scene stops going deeper, and says that it is cut. */
const MAX_PARTS = 150_000;
/** Below this opacity a person sees nothing. */
const FAINT = 0.1;
/** An element put this far to the right of its parent was put there to hide it. */
const BANISHED = 3000;
/** Elements whose children are not drawn as page content. */
const LEAVES = new Set("input select textarea iframe img video audio canvas object progress meter".split(" "));

/** A text node that is laid out. Whether a person can read it is for legible() to say. */
export interface Piece {
  readonly text: string;
  readonly rect: Rect;
  /** Absent for the white space between two elements. */
  readonly parent?: Part;
}

const SPACE: Piece = { text: " ", rect: NOWHERE };

/** An element that is laid out. */
export class Part {
  readonly tag: string;
  readonly depth: number;
  readonly display: string;
  readonly position: string;
  readonly rect: Rect;
  /** The opacity that results from its own and its ancestors'. */
  readonly opacity: number;
  /** Where the element can show, and where its content can. */
  readonly clip: Rect;
  readonly inner: Rect;
  readonly overflows: boolean;
  /** The nearest ancestor, or itself, that stays put while the page scrolls. */
  readonly pinned: Part | undefined;
  /** The clip for absolutely positioned descendants, which escape static ancestors. */
  private readonly anchored: Rect;
  private drawn: (Part | Piece)[] | undefined;
  private paint: Colour | undefined;
  private hidden: boolean | undefined;

  constructor(
    readonly scene: Scene,
    readonly element: Element,
    readonly style: CSSStyleDeclaration,
    readonly parent: Part | undefined,
  ) {
    this.tag = element.localName;
    this.depth = parent ? parent.depth + 1 : 0;
    this.display = style.display;
    const isPage = !parent || this.tag === "body";
    const boxless = this.display === "contents";
    this.position = isPage || boxless ? "static" : positionOf(element, style);
    this.rect = copy(element.getBoundingClientRect());
    this.opacity = (parent?.opacity ?? 1) * opacityOf(style);
    this.pinned = this.position === "fixed" ? this : parent?.pinned;

    let clip = parent?.inner ?? scene.page;
    if (this.position === "fixed") clip = scene.viewport;
    else if (this.position === "absolute" && parent) {
      clip = this.rect.left > parent.rect.right + BANISHED ? NOWHERE : parent.anchored;
    }
    const outOfFlow = this.position === "fixed" || this.position === "absolute";
    this.clip = boxless ? clip : ownClip(clip, this.rect, style, outOfFlow);
    this.overflows = !boxless && this.display !== "inline" && style.overflow !== "visible" && !this.scrollsWindow();
    this.inner = this.overflows ? contentClip(this.clip, this.rect, element, style) : this.clip;
    this.anchored = parent && this.position === "static" && this.clip === clip ? parent.anchored : this.inner;
  }

  /** The overflow of the root, or else of the body, applies to the window. */
  private scrollsWindow(): boolean {
    if (!this.parent) return true;
    return (
      this.tag === "body" && (this.parent.style.overflow === "visible" || /hidden|clip/.test(this.style.overflowY))
    );
  }

  get children(): (Part | Piece)[] {
    this.drawn ??= this.scene.childrenOf(this);
    return this.drawn;
  }

  get background(): Colour {
    this.paint ??= this.display === "contents" ? CLEAR : this.scene.colour(this.style.backgroundColor);
    return this.paint;
  }

  /** Whether what lies in the element is drawn at all, wherever that may be. */
  get painted(): boolean {
    this.hidden ??= this.opacity < FAINT || this.style.visibility !== "visible";
    return !this.hidden;
  }

  /** The element's box or, where that is empty as around floats, its content's. */
  get box(): Rect {
    if (width(this.rect) > 0 && height(this.rect) > 0) return this.rect;
    const content = this.children.map((child) => (child instanceof Part ? child.box : child.rect));
    return overlap(around(content), this.inner);
  }

  /** Whether a person can see the element, scrolling if need be. */
  get visible(): boolean {
    return this.painted && shows(this.box, this.clip);
  }

  attribute(name: string): string | null {
    return this.element.getAttribute(name);
  }

  contains(other: Part | undefined): boolean {
    let part = other;
    while (part && part.depth > this.depth) part = part.parent;
    return part === this;
  }

  /** The nearest of itself and its ancestors that passes the test. */
  closest(test: (part: Part) => unknown): Part | undefined {
    let part: Part | undefined = this;
    while (part && !test(part)) part = part.parent;
    return part;
  }
}

/** Whether enough of a rectangle lies within a clip to be seen. */
export function shows(rect: Rect, clip: Rect): boolean {
  const seen = overlap(rect, clip);
  return width(seen) >= 2 && height(seen) >= 3;
}

/** A fixed element inside a transformed one scrolls with it, as an absolute one does. */
function positionOf(element: Element, style: CSSStyleDeclaration): string {
  const { position } = style;
  if (position === "absolute" && element.matches(":modal, :popover-open")) return "fixed";
  if (position !== "fixed" || !(element instanceof HTMLElement)) return position;
  const holder = element.offsetParent;
  return holder && holder !== document.body ? "absolute" : position;
}

function opacityOf(style: CSSStyleDeclaration): number {
  const { opacity, filter } = style;
  const filtered = filter === "none" ? undefined : /opacity\(([\d.]+)\)/.exec(filter)?.[1];
  return Number(opacity) * Number(filtered ?? 1);
}

export class Scene {
  readonly viewport: Rect = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  readonly page = pageClip(this.viewport);
  readonly colour = colourReader();
  cut = false;
  private readonly parts = new Map<Element, Part | undefined>();
  private readonly labels = new Map<Node, Map<Element, HTMLLabelElement[]>>();
  private readonly range = new Range();
  private everything: Part[] | undefined;

  get root(): Part | undefined {
    return this.part(document.documentElement);
  }

  /** Every part, in the order drawn. */
  get all(): Part[] {
    if (!this.everything) {
      const all: Part[] = [];
      const visit = (part: Part) => {
        all.push(part);
        for (const child of part.children) if (child instanceof Part) visit(child);
      };
      if (this.root) visit(this.root);
      this.everything = all;
    }
    return this.everything;
  }

  /** The part for an element, unless it is not laid out. */
  part(element: Element | null | undefined): Part | undefined {
    if (!element?.isConnected) return undefined;
    if (this.parts.has(element)) return this.parts.get(element);
    const above = drawnParent(element);
    const parent = this.part(above);
    return above && !parent ? undefined : this.add(element, parent);
  }

  /** A field's labels. The DOM's own list searches the whole page for each field. */
  labelsOf(field: Element): HTMLLabelElement[] {
    const root = field.getRootNode() as Document | ShadowRoot;
    let index = this.labels.get(root);
    if (!index) {
      index = Map.groupBy(root.querySelectorAll("label"), (label): Element => label.control ?? label);
      this.labels.set(root, index);
    }
    return index.get(field) ?? [];
  }

  childrenOf(parent: Part): (Part | Piece)[] {
    const children: (Part | Piece)[] = [];
    if (LEAVES.has(parent.tag)) return children;
    for (const node of drawnChildren(parent.element)) {
      if (node instanceof Text) {
        const piece = this.piece(node, parent);
        if (piece) children.push(piece);
      } else if (node instanceof Element) {
        this.cut ||= this.parts.size >= MAX_PARTS;
        if (this.cut) break;
        const part = this.parts.get(node) ?? this.add(node, parent);
        if (part) children.push(part);
      }
    }
    return children;
  }

  private add(element: Element, parent: Part | undefined): Part | undefined {
    const style = getComputedStyle(element);
    // checkVisibility knows of closed details, but calls every boxless element hidden.
    const laidOut = element.checkVisibility() || style.display === "contents";
    const part = laidOut ? new Part(this, element, style, parent) : undefined;
    this.parts.set(element, part);
    return part;
  }

  private piece(node: Text, parent: Part): Piece | undefined {
    const text = node.data;
    if (!/\S/.test(text)) return text.includes("\n") && parent.tag === "pre" ? { ...SPACE, text } : SPACE;
    if (parent.element instanceof HTMLDetailsElement && !parent.element.open) return undefined;
    this.range.selectNodeContents(node);
    return { text, rect: copy(this.range.getBoundingClientRect()), parent };
  }
}
