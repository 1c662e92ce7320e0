/**
 * Gives rows their ids. An id follows what a person would call the same thing: it
 * passes to a redrawn twin, and leaves an element that now shows something else.
 */
import type { Context } from "./context";
import type { Item } from "./item";
import { isField } from "./role";
import { timeless } from "./text";

/** Ids stay below this, so that the worker can put a frame's number in front. */
const MAX_ID = 100_000;

/** How much of a row two marks must share, from least to most. */
type Likeness = "label" | "titled" | "loose" | "exact";

/** What is remembered of a row. */
interface Mark {
  readonly role: string;
  readonly text: string;
  readonly href: string;
  /** The row lies in an open menu or list, whose entry may read just like the control that opened it. */
  readonly listed: boolean;
  readonly context: Context;
  readonly look: Look;
  id: number;
}

/** The marks of one look. Keys are built only when a row has changed, which is rare. */
class Look {
  readonly marks: Mark[] = [];
  private readonly indexes = new Map<Likeness, Map<string, Mark[]>>();

  /** Lets go of the marks, since an element that is hidden now keeps its own, and through it this look. */
  forget(): void {
    this.marks.length = 0;
    this.indexes.clear();
  }

  /** The one mark of this look that is like the given one, if there is only one. */
  only(like: Mark, likeness: Likeness): Mark | undefined {
    let index = this.indexes.get(likeness);
    if (!index) {
      index = Map.groupBy(this.marks, (mark) => keyOf(mark, likeness));
      this.indexes.set(likeness, index);
    }
    const found = index.get(keyOf(like, likeness));
    return found?.length === 1 ? found[0] : undefined;
  }
}

export class Identities {
  /** Names the document. It changes when the ids run out and start again. */
  document = randomName();
  private next = 1;
  private marks = new WeakMap<Element, Mark[]>();
  private last: Look | undefined;
  private containers = new WeakMap<Element, number>();
  /** Records and lists count down from the top, which keeps the ids of rows short. */
  private nextRecord = MAX_ID - 1;
  private records = new WeakMap<Element, number>();

  /** The ids of a look's items, in order. */
  assign(items: Item[], contexts: Context[], listed: (item: Item) => boolean): number[] {
    if (this.next + items.length * 3 >= this.nextRecord) this.restart();
    const look = new Look();
    const taken = new Set<number>();
    for (const [i, item] of items.entries()) {
      const { role, text, control, part } = item;
      const href = (control && part.attribute("href")) ?? "";
      look.marks.push({ role, text, href, listed: listed(item), context: contexts[i] as Context, look, id: 0 });
    }
    const inherit = (mark: Mark, old: Mark | undefined) => {
      if (!old || taken.has(old.id)) return;
      mark.id = old.id;
      taken.add(old.id);
    };
    items.forEach((item, i) => {
      const mark = look.marks[i] as Mark;
      const earlier = this.marks.get(item.part.element);
      inherit(
        mark,
        earlier?.find((old) => !taken.has(old.id) && survives(old, mark, item)),
      );
    });
    for (const likeness of ["exact", "loose"] as const) {
      for (const mark of look.marks) {
        const twin = mark.id === 0 && this.last?.only(mark, likeness);
        if (twin && look.only(mark, likeness)) inherit(mark, twin);
      }
    }
    items.forEach(({ part }, i) => {
      const mark = look.marks[i] as Mark;
      const known = this.marks.get(part.element);
      mark.id ||= this.next++;
      if (known?.[0]?.look === look) known.push(mark);
      else this.marks.set(part.element, [mark]);
    });
    this.last?.forget();
    this.last = look;
    return look.marks.map((mark) => mark.id);
  }

  /** The id of a form or a layer. */
  of(container: Element): number {
    const id = this.containers.get(container) ?? this.next++;
    this.containers.set(container, id);
    return id;
  }

  /** The id of a record or a list. */
  ofRecord(element: Element): number {
    const id = this.records.get(element) ?? this.nextRecord--;
    this.records.set(element, id);
    return id;
  }

  private restart(): void {
    this.nextRecord = MAX_ID - 1;
    this.records = new WeakMap();
    this.document = randomName();
    this.next = 1;
    this.marks = new WeakMap();
    this.containers = new WeakMap();
    this.last = undefined;
  }
}

/** Whether an element that is still there still stands for the same thing. */
function survives(old: Mark, now: Mark, { control }: Item): boolean {
  const [was, is] = [old.context.texts, now.context.texts];
  const untouched = old.text === now.text && old.href === now.href && old.role === now.role;
  if (untouched && was.length === is.length && was.every((text, i) => text === is[i])) return true;
  const share = (likeness: Likeness) => keyOf(old, likeness) === keyOf(now, likeness);
  if (share("exact")) return true;
  if (!old.context.record) return share(control && isField(control) ? "label" : "titled");
  // In a series, the rest of a card may change only if its title is enough to know it by.
  return share("titled") && Boolean(old.look.only(old, "titled") && now.look.only(now, "titled"));
}

function keyOf({ role, text, href, listed, context }: Mark, likeness: Likeness): string {
  const label = `${role}\n${timeless(text)}\n${href}\n${listed}`;
  if (likeness === "label") return label;
  const titled = `${label}\n${timeless(context.texts[0] ?? "")}`;
  if (likeness === "titled") return titled;
  const rest = timeless(context.texts.slice(1).join("\n"));
  // A number that stands alone may be a count or a price; one within a word is part of a name.
  return `${titled}\n${likeness === "loose" ? rest.replace(/(?<![\p{L}\d#-])\d[\d.,]*/gu, "#") : rest}`;
}

/** crypto.randomUUID is missing on plain http pages. */
function randomName(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}
