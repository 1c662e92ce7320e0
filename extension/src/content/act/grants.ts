// What a real click would have allowed the page: one window, and the clipboard. A content script has both.

import { lastUsed } from "../openers";
import { descendants } from "../see";
import { maskCards, namedSecret, secretOf } from "../see/secret";

const maxCopied = 2000;

let granted: { window: boolean } | undefined;

/** The page can forge its requests, so they count only until the signal aborts. */
export function grant(signal: AbortSignal): void {
  granted = { window: true };
  signal.addEventListener("abort", () => {
    granted = undefined;
  });
}

/** Opens a window whose opener is the page. The popup blocker does not stop a content script. */
export function openWindow(url: string, name: string, features = ""): boolean {
  if (!granted?.window) return false;
  granted.window = false;
  // With no features it is a tab, which the worker can put behind the user's again.
  return window.open(url, name, document.hidden ? "" : features) !== null;
}

/** Puts text on the clipboard, and returns as much of it as may leave the page. */
export function copy(text: string): string | undefined {
  if (!granted || !text) return undefined;
  const supply = (event: ClipboardEvent) => {
    event.stopImmediatePropagation();
    event.preventDefault();
    event.clipboardData?.setData("text/plain", text);
  };
  addEventListener("copy", supply, true);
  const written = document.execCommand("copy");
  removeEventListener("copy", supply, true);
  if (!written) return undefined;
  return isSecret(text) ? "••••" : maskCards(text).slice(0, maxCopied).toWellFormed();
}

/** Whether the text is that of a secret field, or the button names one, as in "Copy password". */
function isSecret(text: string): boolean {
  const holds = (field: Element): field is HTMLInputElement => "value" in field && field.value === text;
  const nameOf = (field: HTMLInputElement) => field.labels?.[0]?.textContent ?? field.ariaLabel ?? "";
  return (
    namedSecret(lastUsed()) !== undefined ||
    [...descendants(document)].filter(holds).some((field) => secretOf(field, nameOf(field)))
  );
}
