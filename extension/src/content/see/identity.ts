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

/** What is remembered of a row. Each key holds the one before it. */
interface Mark {
  /** Role, text and address. */
  readonly label: string;
  /** With the title of its card. */
  readonly titled: string;
  /** With the card's other text, but for numbers that may be counts or prices. */
  readonly loose: string;
  /** With all of the card's text. */
  readonly exact: string;
  readonly record: boolean;
  /** No other row has the same label and title. */
  singular: boolean;
  id: number;
}

export class Identities {
  /** Names the document. It changes when the ids run out and start again. */
  document = randomName();
  private next = 1;
  private marks = new WeakMap<Element, Mark[]>();
  private last: Mark[] = [];
  private containers = new WeakMap<Element, number>();

  /** The ids of a look's items, in order. */
  assign(items: Item[], contexts: Context[]): number[] {
    if (this.next + items.length * 2 >= MAX_ID) this.restart();
    const marks = items.map((item, i) => markOf(item, contexts[i]));
    for (const mark of unique(marks, "titled").values()) mark.singular = true;

    const taken = new Set<number>();
    const inherit = (mark: Mark, old: Mark | undefined) => {
      if (!old || taken.has(old.id)) return;
      mark.id = old.id;
      taken.add(old.id);
    };
    items.forEach((item, i) => {
      const mark = marks[i] as Mark;
      inherit(
        mark,
        this.marks.get(item.part.element)?.find((old) => !taken.has(old.id) && survives(old, mark, item)),
      );
    });
    for (const key of ["exact", "loose"] as const) {
      if (taken.size === marks.length || this.last.length === 0) break;
      const before = unique(this.last, key);
      for (const mark of unique(marks, key).values()) if (mark.id === 0) inherit(mark, before.get(mark[key]));
    }
    for (const mark of marks) mark.id ||= this.next++;

    for (const item of items) this.marks.set(item.part.element, []);
    for (const [i, item] of items.entries()) this.marks.get(item.part.element)?.push(marks[i] as Mark);
    this.last = marks;
    return marks.map((mark) => mark.id);
  }

  /** The id of a form or a layer. */
  of(container: Element): number {
    const id = this.containers.get(container) ?? this.next++;
    this.containers.set(container, id);
    return id;
  }

  private restart(): void {
    this.document = randomName();
    this.next = 1;
    this.marks = new WeakMap();
    this.containers = new WeakMap();
    this.last = [];
  }
}

/** Whether an element that is still there still stands for the same thing. */
function survives(old: Mark, now: Mark, { control }: Item): boolean {
  if (old.exact === now.exact) return true;
  if (old.label !== now.label) return false;
  if (!old.record) return old.titled === now.titled || (control !== undefined && isField(control));
  return old.titled === now.titled && old.singular && now.singular;
}

function markOf({ role, text, control }: Item, context: Context | undefined): Mark {
  const [title = "", ...details] = context?.texts ?? [];
  const label = `${role}\n${timeless(text)}\n${control?.getAttribute("href") ?? ""}`;
  const titled = `${label}\n${timeless(title)}`;
  const rest = timeless(details.join("\n"));
  return {
    label,
    titled,
    loose: `${titled}\n${rest.replace(/(?<![\p{L}\d#-])\d[\d.,]*/gu, "#")}`,
    exact: `${titled}\n${rest}`,
    record: context?.record ?? false,
    singular: false,
    id: 0,
  };
}

/** The marks that share their key with no other. */
function unique(marks: Mark[], key: "titled" | "loose" | "exact"): Map<string, Mark> {
  const found = new Map<string, Mark>();
  const shared: string[] = [];
  for (const mark of marks) {
    if (found.has(mark[key])) shared.push(mark[key]);
    found.set(mark[key], mark);
  }
  for (const value of shared) found.delete(value);
  return found;
}

/** crypto.randomUUID is missing on plain http pages. */
function randomName(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}
