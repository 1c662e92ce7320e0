// What Chrome grants only to a real keyboard and mouse: the focus, the clipboard and the pointer's capture.
import { isDriving, patch } from "./patch";
import { announceFocus, copiedText } from "./shared";
import { notify } from "./windows";
import { captureEvent } from "./wire";

function focused(): Element {
  let element = document.activeElement ?? document.documentElement;
  while (element.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
  return element;
}

/** Editors ignore the selection, and lists stay shut, in a page that knows it lacks the focus. */
export function hookFocus(): void {
  const hasFocus = document.hasFocus.bind(document);
  patch(Document.prototype, "hasFocus", (real) => {
    return function (this: Document) {
      return real.call(this) || (isDriving() && this === document);
    };
  });
  const announced = (move: (options?: FocusOptions) => void) =>
    function (this: Element, options?: FocusOptions) {
      // Only its own root can tell whether an element in a closed one has the focus.
      const active = () => ((this.getRootNode() as ShadowRoot).activeElement === this ? this : focused());
      const before = active();
      move.call(this, options);
      if (isDriving() && !hasFocus()) announceFocus(before, active());
    };
  patch(HTMLElement.prototype, "focus", announced);
  patch(HTMLElement.prototype, "blur", announced);
}

export function hookClipboard(): void {
  patch(Document.prototype, "execCommand", (run) => {
    return function (this: Document, ...command: Parameters<typeof run>) {
      if (!isDriving() || String(command[0]).toLowerCase() !== "copy") return run.apply(this, command);
      notify({ copied: copiedText(focused()) });
      return true;
    };
  });
  if (!isSecureContext) return;
  patch(Clipboard.prototype, "writeText", (write) => {
    return async function (this: Clipboard, text: string) {
      return isDriving() ? notify({ copied: String(text) }) : write.call(this, text);
    };
  });
  patch(Clipboard.prototype, "write", (write) => {
    return async function (this: Clipboard, items: ClipboardItems) {
      const item = isDriving() && items.find(({ types }) => types.includes("text/plain"));
      return item ? notify({ copied: await (await item.getType("text/plain")).text() }) : write.call(this, items);
    };
  });
}

/** Chrome captures no pointer whose button is not really down. */
export function hookCapture(): void {
  let captor: Element | undefined;
  patch(Element.prototype, "setPointerCapture", (capture) => {
    return function (this: Element, pointer: number) {
      if (!isDriving()) return capture.call(this, pointer);
      captor = this;
      this.dispatchEvent(new Event(captureEvent, { composed: true }));
    };
  });
  patch(Element.prototype, "hasPointerCapture", (has) => {
    return function (this: Element, pointer: number) {
      return isDriving() ? captor === this : has.call(this, pointer);
    };
  });
  patch(Element.prototype, "releasePointerCapture", (release) => {
    return function (this: Element, pointer: number) {
      if (captor === this) captor = undefined;
      else release.call(this, pointer);
    };
  });
}
