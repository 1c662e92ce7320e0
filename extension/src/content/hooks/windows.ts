// Native dialogs would block the page, and new windows would meet the popup blocker.
import type { Answer, Notice } from "../messages";
import { isDriving, patch } from "./patch";
import { emit, reportEvent } from "./wire";

let answers: Answer[] = [];

export function setAnswers(next: Answer[]): void {
  answers = next;
}

/** What happened before the content script came, or undefined once it has. */
let unheard: Notice[] | undefined = [];

export function notify(notice: Notice): void {
  if (unheard) unheard.push(notice);
  else emit(reportEvent, { notice });
}

export function flushNotices(): void {
  const notices = unheard ?? [];
  unheard = undefined;
  notices.forEach(notify);
}

/** Uses up the answer to this very dialog, or else reports the dialog. */
function takeAnswer(kind: string, text: unknown): Answer | undefined {
  const message = String(text ?? "");
  const at = answers.findIndex(({ dialog }) => dialog.kind === kind && dialog.message === message);
  if (at >= 0) return answers.splice(at, 1)[0];
  notify({ dialog: { kind, message } });
  return undefined;
}

export function hookDialogs(): void {
  patch(window, "alert", (alert) => (message?: string) => {
    if (isDriving()) takeAnswer("alert", message);
    else alert(message);
  });
  patch(window, "confirm", (confirm) => (message?: string) => {
    return isDriving() ? takeAnswer("confirm", message) !== undefined : confirm(message);
  });
  patch(window, "prompt", (prompt) => (message?: string, preset?: string) => {
    if (!isDriving()) return prompt(message, preset);
    const answer = takeAnswer("prompt", message);
    return answer ? (answer.text ?? preset ?? "") : null;
  });
}

export function hookWindows(): void {
  patch(window, "open", (open) => (url?: string | URL, target?: string, features?: string) => {
    if (!isDriving() || (target && isOwnFrame(target))) return open(url, target, features);
    const blank = !target || target === "_blank";
    const foreign = URL.parse(url ?? "", document.baseURI)?.origin !== location.origin && Boolean(url);
    // Only a real window can answer its opener, but it comes to the front for a moment.
    if (/noopener|noreferrer/.test(features ?? "") || (blank && foreign && !features)) return standIn(url);
    const name = blank ? `window${Math.random()}` : target;
    emit(reportEvent, { window: { name, features: features ?? "" } });
    const real = open(url, name, features);
    if (real && blank) real.name = "";
    return real ?? standIn(url);
  });
  // A click on a detached link or file input passes no listener of the content script.
  patch(HTMLElement.prototype, "click", (click) => {
    return function (this: HTMLElement) {
      const stray = isDriving() && !this.parentNode && this.matches("a[href], input[type=file]");
      if (stray) document.head.append(this);
      click.call(this);
      if (stray) this.remove();
    };
  });
  patch(HTMLInputElement.prototype, "showPicker", (showPicker) => {
    return function (this: HTMLInputElement) {
      if (isDriving() && this.type === "file") this.click();
      else showPicker.call(this);
    };
  });
}

function isOwnFrame(target: string): boolean {
  return /^_(self|top|parent)$/i.test(target) || document.getElementsByName(target)[0] instanceof HTMLIFrameElement;
}

/** Enough of a window for a page that opens a blank one and gives it an address later. */
function standIn(url?: string | URL): object {
  const go = (address?: string | URL) => {
    if (address && address !== "about:blank") notify({ open: new URL(address, document.baseURI).href });
  };
  const location = Object.defineProperty({ assign: go, replace: go }, "href", { set: go });
  const nothing = () => {};
  go(url);
  return Object.defineProperty(
    {
      closed: false,
      document: document.implementation.createHTMLDocument(),
      focus: nothing,
      blur: nothing,
      close: nothing,
      postMessage: nothing,
    },
    "location",
    { get: () => location, set: go },
  );
}
