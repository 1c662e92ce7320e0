// Some default actions need a real click: a new tab, a file picker. They are
// caught here, once the page has had its say, and done another way.
import { notify } from "./bridge";
import { lineage } from "./dom";
import { openWindow } from "./grants";

let ownClick = false;
let pickFile: ((input: HTMLInputElement) => void) | undefined;

/** Also diverts the clicks and submissions that the page makes itself, until the signal aborts. */
export function watchDefaults(signal: AbortSignal): void {
  const onClick = (event: Event) => {
    const [target] = event.composedPath();
    if (event.isTrusted || !(target instanceof Element)) return;
    if (target instanceof HTMLInputElement && target.type === "file" && pickFile) {
      event.preventDefault();
      pickFile(target);
    } else if (ownClick) ownClick = false;
    else divertLink(lineage(target), signal);
  };
  addEventListener("click", onClick, { capture: true, signal });
  addEventListener("submit", keepFormInTab, { capture: true, signal });
}

/** Takes the place of the file picker, or with undefined gives it back. */
export function onFilePicker(pick: typeof pickFile): void {
  pickFile = pick;
}

/** Runs a click along a chain of elements, which a listener could not see inside a closed shadow root. */
export function divertDefault(chain: Element[], click: () => void): void {
  const over = new AbortController();
  divertLink(chain, over.signal);
  ownClick = true;
  click();
  ownClick = false;
  over.abort();
}

function divertLink(chain: Element[], signal: AbortSignal): void {
  const link = chain.find((element): element is HTMLAnchorElement => element.matches("a[href], area[href]"));
  if (!link) return;
  const done = new AbortController();
  const last = (event: Event) => {
    if (!event.composedPath().includes(chain[0] as Element) && chain[0]?.getRootNode() === document) return;
    if (event.currentTarget !== window && !event.cancelBubble) return;
    done.abort();
    if (event.defaultPrevented) return;
    if (link.hasAttribute("download")) notify({ download: true });
    else if (opensTab(link.target) && /^https?:/.test(link.href)) {
      event.preventDefault();
      const answers = link.relList.contains("opener") || !/^(_blank|)$/.test(link.target);
      if (!answers || /noopener|noreferrer/.test(link.rel) || !openWindow(link.href, link.target))
        notify({ open: link.href });
    }
  };
  // Added last, these run after the page's own listeners, wherever the event stops.
  for (const stop of [...chain, document, window]) {
    stop.addEventListener("click", last, { signal: AbortSignal.any([signal, done.signal]) });
  }
}

function opensTab(own: string): boolean {
  const target = own || (document.querySelector("base")?.target ?? "");
  if (/^(_self|_top|_parent|)$/i.test(target) || target === window.name) return false;
  // From inside a frame, a name may belong to a sibling that cannot be seen.
  return target === "_blank" || (window === top && document.getElementsByName(target).length === 0);
}

/** A form's body cannot be handed to another tab, so its answer loads in this one. */
function keepFormInTab({ target: form }: Event): void {
  if (!(form instanceof HTMLFormElement)) return;
  const target = form.getAttribute("target");
  if (!target || !opensTab(target)) return;
  form.setAttribute("target", "_self");
  setTimeout(() => form.setAttribute("target", target));
}
