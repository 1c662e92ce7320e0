/** Finds the text that says what a row belongs to: its card, table row or fieldset. */
import { centre } from "./geometry";
import type { Item, Spans } from "./item";
import { spokenName } from "./name";
import { ariaRole } from "./role";
import { Part } from "./scene";
import { hasWords, nameOnly, shorten, textOf } from "./text";

/** An element with more rows than this is a section of the page, not a card. */
const MAX_CARD = 30;
const MAX_LEAD = 90;
const MAX_DETAIL = 60;
const MAX_CONTEXT = 150;
const RECORD = /^(tr|li|article|row|listitem|treeitem)$/;
const GROUP = /^(fieldset|form|dialog|alertdialog|group|radiogroup|listbox|menu|tablist|toolbar)$/;
const PRICE = /[$€£¥₹]\s?\d|\d\s?[$€£¥₹]/;

export interface Context {
  /** What names the card, then what else it says. */
  readonly texts: string[];
  /** The card is one of many, so a page may reuse its elements for another. */
  readonly record: boolean;
}

const NONE: Context = { texts: [], record: false };

/** The context of each item, in order. */
export function contextsOf(spans: Spans): Context[] {
  const finder = new Finder(spans);
  const contexts = spans.items.map(() => NONE);
  const indexes = spans.items.keys();
  for (const equals of Map.groupBy(indexes, (i) => `${spans.items[i]?.role}\n${spans.items[i]?.text}`).values()) {
    const found = equals.map((i, n) => finder.find(i, equals[n - 1] ?? -1, equals[n + 1] ?? Infinity));
    const alike = Map.groupBy(found, (context) => context.texts.join("\n"));
    equals.forEach((i, n) => {
      const context = found[n] ?? NONE;
      const ambiguous = equals.length > 1 && (alike.get(context.texts.join("\n"))?.length ?? 0) > 1;
      contexts[i] = ambiguous ? finder.widen(i, context, equals[n - 1] ?? -1, equals[n + 1] ?? Infinity) : context;
    });
  }
  return contexts;
}

/** The context as the table shows it. */
export function nearbyText({ texts }: Context): string {
  let text = shorten(texts[0] ?? "", MAX_LEAD);
  for (const detail of texts.slice(1)) {
    const longer = `${text} · ${shorten(detail, MAX_DETAIL)}`;
    if (longer.length <= MAX_CONTEXT) text = longer;
  }
  return text;
}

/** Whether an item says something about its neighbours, as text and titles do and buttons do not. */
function informs(item: Item): boolean {
  return (!item.control || item.heading > 0 || /^(link|checkbox|radio)$/.test(item.role)) && hasWords(item.text);
}

function kindOf(part: Part): string {
  return ariaRole(part) || part.tag;
}

class Finder {
  private readonly items: Item[];
  /** For each item, the index of the last heading before it, or -1. */
  private readonly headings: number[] = [];
  private readonly repeats = new Map<Part, Map<string, number>>();
  private readonly columns = new Map<Part, Part[]>();

  constructor(private readonly spans: Spans) {
    this.items = spans.items;
    let last = -1;
    this.items.forEach((item, i) => {
      this.headings.push(last);
      if (item.heading > 0 && hasWords(item.text)) last = i;
    });
  }

  /** The context of item i, whose nearest equals are at previous and next. */
  find(i: number, previous: number, next: number): Context {
    const item = this.items[i];
    if (!item || item.role === "iframe") return NONE;
    const hasEquals = previous >= 0 || next < Infinity;
    let widest: Part | undefined;
    for (let part: Part | undefined = item.part; part; part = part.parent) {
      const [from, to] = this.spans.of(part);
      if (to - from === 1 && part === item.part) continue;
      const kind = kindOf(part);
      if (GROUP.test(kind) && !(hasEquals && (from <= previous || to > next))) {
        const title = this.titleOf(part, i);
        if (title) return { texts: [title], record: hasEquals };
      }
      if (to - from > MAX_CARD) break;
      if (to - from === 1) continue;
      if (kind === "tr" || kind === "row") {
        const row = this.tableRow(part, i);
        if (row.length > 0) return { texts: row, record: true };
      }
      if (from <= previous || to > next) break;
      widest = part;
      const titled = (this.headings[to - 1] ?? -1) >= from || this.items[to - 1]?.heading;
      if (RECORD.test(kind) || this.repeated(part) || (titled && hasEquals)) {
        const texts = this.describe(from, to, i);
        if (texts.length > 0 && (titled || !this.isMenu(from, to)) && !this.isDetail(part, titled, previous, next)) {
          return { texts, record: true };
        }
      }
      if (titled && !hasEquals && this.headingOver(i, from)) break;
    }
    if (!hasEquals) return { texts: this.plainContext(i), record: false };
    const inCard = widest ? this.describe(...this.spans.of(widest), i) : [];
    // With no element around each card, what stands since the last equal belongs to this one.
    const since = Math.max(previous + 1, i - 4);
    const heading = this.headings[i] ?? -1;
    const texts =
      inCard.length > 0 ? inCard : this.describe(heading > previous && heading > i - MAX_CARD ? heading : since, i, i);
    return { texts, record: true };
  }

  /** Puts the title of the section around ahead of a context that other equals share. */
  widen(i: number, context: Context, previous: number, next: number): Context {
    let outer: [number, number] = [i, i];
    for (let part = this.items[i]?.part; part; part = part.parent) {
      const [from, to] = this.spans.of(part);
      if (from <= previous || to > next) break;
      outer = [from, Math.min(to, from + MAX_CARD)];
    }
    const titles = [...this.describe(...outer, i)];
    for (let h = this.headings[i] ?? -1, n = 0; h >= 0 && n < 2; h = this.headings[h] ?? -1, n++) {
      titles.push(this.items[h]?.text ?? "");
    }
    const title = titles.find((text) => !context.texts.includes(text));
    return title && this.items[i]?.control ? { ...context, texts: [title, ...context.texts] } : context;
  }

  /** Whether a part without a title is one line of a small card that has one, as a price with its button. */
  private isDetail(part: Part, titled: unknown, previous: number, next: number): boolean {
    if (titled) return false;
    const count = this.spans.count(part);
    const outer = part.closest((p) => this.spans.count(p) > count);
    if (!outer || (previous < 0 && next === Infinity)) return false;
    const [from, to] = this.spans.of(outer);
    return from > previous && to <= next && to - from <= MAX_CARD;
  }

  /** The links of a menu say nothing about each other. */
  private isMenu(from: number, to: number): boolean {
    return to - from > 4 && this.items.slice(from, to).every((item) => item.role === "link");
  }

  /** The context of a row that has no card: its heading, and for a bare value the label before it. */
  private plainContext(i: number): string[] {
    const [item, before] = [this.items[i], this.items[i - 1]];
    if (!item || item.heading > 0 || /^(alert|status)$/.test(item.role)) return [];
    const texts = [this.headingOver(i, 0)];
    if (item.role === "text" && item.text.length <= 40 && before?.role === "text" && before.text.length <= 40) {
      const labels =
        /:$/.test(before.text) || before.part.tag === "dt" || (/\d/.test(item.text) && !/\d/.test(before.text));
      if (labels) texts.unshift(before.text);
    }
    return texts.filter(Boolean);
  }

  /** The last heading before item i, from index from on, if its section reaches that far. */
  private headingOver(i: number, from: number): string {
    const item = this.items[i];
    for (let h = this.headings[i] ?? -1, n = 0; item && h >= from && n < 8; h = this.headings[h] ?? -1, n++) {
      const heading = this.items[h];
      if (!heading || heading.region !== item.region || heading.part.pinned !== item.part.pinned) break;
      const section = heading.part.closest(
        (part) =>
          this.spans.count(part) > (heading.heading === 1 ? 6 : 2) ||
          kindOf(part) === "fieldset" ||
          RECORD.test(kindOf(part)),
      );
      if (section?.contains(item.part) || heading.heading === 1) return heading.text;
    }
    return "";
  }

  /** What a fieldset, form or dialog is called. */
  private titleOf(group: Part, i: number): string {
    const [from] = this.spans.of(group);
    const first = this.items[from];
    return this.headingOver(i, from) || (from !== i && first?.heading ? first.text : "") || nameOnly(spokenName(group));
  }

  /** The texts of items from..to, without item i's: title first, then prices, then the rest. */
  private describe(from: number, to: number, i: number): string[] {
    const own = this.items[i];
    const others = this.items.slice(from, to).filter((item) => informs(item) && item.text !== own?.text);
    const title =
      others.find((item) => item.heading > 0) ??
      others.find(
        (item) => item.role !== "img" && item.text.length > 3 && /\p{L}/u.test(item.text) && !PRICE.test(item.text),
      ) ??
      others[0];
    if (!title) return [];
    // Only a control needs more than a title to be told from its equals.
    if (!own?.control && (own?.heading || title.heading)) return own?.heading ? [] : [title.text];
    const rest = others.filter((item) => item !== title && !title.text.includes(item.text));
    const prices = rest.filter((item) => item.text.length < 24 && PRICE.test(item.text));
    return [...new Set([title, ...prices.slice(0, 2), ...rest].map((item) => item.text))];
  }

  /** A cell's row and column headers; for a control, also the other cells. */
  private tableRow(row: Part, i: number): string[] {
    const item = this.items[i];
    const cells = this.spans.within(row).filter((other) => informs(other) && other.text !== item?.text);
    const texts = [...new Set(cells.map((cell) => cell.text))];
    if (!item) return texts;
    const [x] = centre(item.rect);
    const header = this.headersOf(row).find((cell) => cell.rect.left <= x && x < cell.rect.right);
    if (header && row.contains(header)) return [];
    const column = item.role === "button" || item.role === "link" ? "" : textOf(header);
    if (!column) return texts;
    const isFirst = this.spans.of(row)[0] === i;
    if (item.control) return [...texts.slice(0, 1), column, ...texts.slice(1)];
    return isFirst ? [column, ...texts] : [...texts.slice(0, 1), column];
  }

  private headersOf(row: Part): Part[] {
    const table = row.closest((part) => /^(table|grid|treegrid)$/.test(kindOf(part)));
    if (!table) return [];
    let headers = this.columns.get(table);
    if (!headers) {
      const first = this.items[this.spans.of(table)[0] + (table.element.querySelector(":scope > caption") ? 1 : 0)];
      const top = first?.part.closest((part) => part === table || /^(tr|row)$/.test(kindOf(part)));
      const cells = top?.children.filter((cell) => cell instanceof Part) ?? [];
      const marked = cells.filter((cell) => /^(th|columnheader)$/.test(kindOf(cell)));
      headers = top?.parent?.tag === "thead" || marked.length >= Math.max(2, cells.length - 1) ? cells : [];
      this.columns.set(table, headers);
    }
    return headers;
  }

  /** Whether a part has siblings of the same tag and class that hold several rows too. */
  private repeated(part: Part): boolean {
    const { parent } = part;
    if (!parent) return false;
    const shape = (p: Part) => `${p.tag} ${p.attribute("class")?.split(" ")[0] ?? ""}`;
    let counts = this.repeats.get(parent);
    if (!counts) {
      counts = new Map();
      for (const child of parent.children) {
        if (child instanceof Part && this.spans.count(child) > 1)
          counts.set(shape(child), (counts.get(shape(child)) ?? 0) + 1);
      }
      this.repeats.set(parent, counts);
    }
    return (counts.get(shape(part)) ?? 0) > 1;
  }
}
