/** Remembers what is typed into password fields, since some pages repeat it in their text. */

const MIN_LENGTH = 6;
const MAX_KEPT = 20;
const MASK = "••••••";

/** Longest first, so that no part of one is left when it holds another. */
let kept: string[] = [];

/** Notes the passwords in the page now, and those typed from now on: a page may clear the field as it saves. */
export function watchPasswords(): void {
  addEventListener("input", onInput, true);
  for (const field of document.querySelectorAll("input[type=password]")) keep(field);
}

function onInput(event: Event): void {
  keep(event.composedPath()[0]);
}

function keep(field: unknown): void {
  if (!(field instanceof HTMLInputElement) || field.type !== "password") return;
  const { value } = field;
  // Masking one plain word would blank the page's own uses of it.
  if (value.length < MIN_LENGTH || /^\p{Ll}+$/u.test(value) || kept.includes(value)) return;
  // Typing key by key passes through every beginning of the password.
  const others = kept.filter((old) => old !== value.slice(0, -1)).slice(0, MAX_KEPT);
  kept = [...others, value].sort((a, b) => b.length - a.length);
}

export function maskPasswords(text: string): string {
  let masked = text;
  for (const password of kept) {
    masked = masked.replaceAll(password, MASK).replaceAll(encodeURIComponent(password.toWellFormed()), MASK);
  }
  return masked;
}
