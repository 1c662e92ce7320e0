/** Reads a cell as a person would copy it down. */
import { legible } from "../content/see/legible";
import { Part, type Piece } from "../content/see/scene";
import { secretOf } from "../content/see/secret";
import { join, nameOnly, tidy } from "../content/see/text";

const raisedDigits = "⁰¹²³⁴⁵⁶⁷⁸⁹";

export function partsIn(part: Part): Part[] {
  return part.children.filter((child) => child instanceof Part);
}

export function isHeading({ tag, role }: Part): boolean {
  return /^h[1-6]$/.test(tag) || role === "heading";
}

export function isButton({ tag, role }: Part): boolean {
  return tag === "button" || role === "button";
}

export function isStruck(part: Part): boolean {
  return part.css("text-decoration-line").includes("line-through");
}

/** "yes" or "no" for a checkbox or a switch. */
export function tickOf({ element, role }: Part): string {
  const native = element instanceof HTMLInputElement && /^(checkbox|radio)$/.test(element.type);
  if (!native && !/^(checkbox|switch)$/.test(role)) return "";
  return (native ? element.checked : element.ariaChecked === "true") ? "yes" : "no";
}

/** What a field holds. A secret's value is never read. */
export function fieldValue(part: Part): string {
  const { element } = part;
  if (element instanceof HTMLSelectElement) {
    return part.visible ? [...element.selectedOptions].map(({ label }) => label).join(", ") : "";
  }
  if (!(element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement) || !part.visible) return "";
  if (/^(button|submit|reset|image|checkbox|radio|file)$/.test(element.type)) return "";
  const name = element.ariaLabel ?? part.scene.labelsOf(element)[0]?.textContent ?? element.placeholder;
  return secretOf(element, name) ? "•••" : element.value;
}

/** The first answer that a part or one of its descendants gives. */
export function firstIn(part: Part, read: (part: Part) => string): string {
  let found = read(part);
  for (const child of partsIn(part)) found ||= firstIn(child, read);
  return found;
}

/** The name of a picture, for a cell that has nothing else. */
export function pictureName(part: Part): string {
  const picture = /^(img|svg|i)$/.test(part.tag) || part.role === "img";
  if (!picture || !part.visible || part.closest(isButton)) return "";
  return nameOnly(part.attribute("alt") ?? part.attribute("aria-label") ?? part.attribute("title"));
}

export interface Reading {
  text: string;
  /** Figures that are crossed out beside the one that holds now. */
  struck: string;
}

/** Reads a part, less the descendants that skip rejects. */
export function read(part: Part, skip: (part: Part) => boolean = isButton): Reading {
  const pieces: Piece[] = [];
  const crossed = new Set<Piece>();
  const visit = (parent: Part, struck: boolean) => {
    const value = fieldValue(parent);
    if (value) pieces.push({ text: ` ${value} `, rect: parent.rect, parent });
    for (const child of parent.children) {
      if (child instanceof Part) {
        if (!skip(child)) visit(child, struck || isStruck(child));
      } else if (legible(child)) {
        pieces.push(child);
        if (struck) crossed.add(child);
      }
    }
  };
  visit(part, false);
  if (crossed.size === 0) return { text: withRaised(pieces), struck: "" };
  const text = withRaised(pieces.map((piece) => (crossed.has(piece) ? { text: " ", rect: piece.rect } : piece)));
  const struck = withRaised([...crossed]);
  return /\d/.test(struck) && text ? { text, struck } : { text: withRaised(pieces), struck: "" };
}

/** Joins pieces so that raised or small digits do not run into the number before them. */
function withRaised(pieces: Piece[]): string {
  const kept: Piece[] = [];
  let last: Piece | undefined;
  for (const piece of pieces) {
    const digits = /^\d+$/.exec(piece.text.trim())?.[0];
    const { parent } = piece;
    if (!digits || !parent || !last?.parent || last.parent === parent || piece.rect.top >= last.rect.bottom) {
      kept.push(piece);
    } else {
      const whole = /\d[\d.,]*$/.exec(join(kept))?.[0] ?? "";
      const raised = isRaised(parent) && !isRaised(last.parent);
      const small = fontOf(parent) < 0.85 * fontOf(last.parent) && piece.rect.left - last.rect.right < 6;
      const money = /\p{Sc}/u.test(join(pieces));
      // With no currency, 10 or 2 before raised digits is a power.
      const cents = whole && digits.length === 2 && (money ? raised || small : raised && !/^(10|2)$/.test(whole));
      const text = cents ? pointAfter(whole) + digits : raised ? tidy(digits).replace(/\d/g, raise) : "";
      // A piece with no parent is joined without a space.
      while (text && !kept.at(-1)?.text.trim()) kept.pop();
      kept.push(text ? { text: text + (/\s$/.test(piece.text) ? " " : ""), rect: piece.rect } : piece);
    }
    if (piece.text.trim()) last = piece;
  }
  return join(kept);
}

function raise(digit: string): string {
  return raisedDigits.charAt(Number(digit));
}

function isRaised(part: Part): boolean {
  const lifted = (inner: Part) => inner.tag === "sup" || inner.css("vertical-align") === "super";
  const nearest = part.closest((inner) => !inner.inline || lifted(inner));
  return nearest !== undefined && lifted(nearest);
}

function fontOf(part: Part): number {
  return Number.parseFloat(part.css("font-size"));
}

/** The decimal mark that cannot be taken for the one between a number's thousands. */
function pointAfter(whole: string): string {
  if (/[.,]$/.test(whole)) return "";
  return whole.includes(".") ? "," : ".";
}
