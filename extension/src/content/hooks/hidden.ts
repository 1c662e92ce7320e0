// A hidden tab draws no frames, so a page that waits for one would stand still.
// These hooks stand in for the frames each time that the worker polls.
import { lifetime, patch } from "./patch";
import { guarded, runDueTimers } from "./work";

interface Watch {
  callback: IntersectionObserverCallback;
  /** Whether each target was in view when last reported. */
  targets: Map<Element, boolean | undefined>;
}

/** A page that asks for more frames than this after an action is taken to ask for ever. */
const maxFrames = 20;

let framesLeft = maxFrames;
const frameCallbacks = new Map<number, FrameRequestCallback>();
const callbacks = new WeakMap<IntersectionObserver, IntersectionObserverCallback>();
const watches = new Map<IntersectionObserver, Watch>();

export function expectFrames(): void {
  framesLeft = maxFrames;
}

/** Reports whether the page was waiting for a frame, and so may want another. */
export function catchUp(): boolean {
  runDueTimers();
  const wanted = frameCallbacks.size > 0 && framesLeft-- > 0;
  for (const [id, callback] of [...frameCallbacks]) {
    if (!frameCallbacks.has(id)) continue;
    cancelAnimationFrame(id);
    guarded(() => callback(performance.now()));
  }
  for (const [observer, watch] of [...watches]) reportIntersections(observer, watch);
  return wanted;
}

export function hookRendering(): void {
  patch(window, "requestAnimationFrame", (request) => (callback: FrameRequestCallback) => {
    const id = request((time) => {
      frameCallbacks.delete(id);
      callback(time);
    });
    frameCallbacks.set(id, callback);
    return id;
  });
  patch(window, "cancelAnimationFrame", (cancel) => (id: number) => {
    frameCallbacks.delete(id);
    cancel(id);
  });
  patch(window, "IntersectionObserver", (Native) => {
    return class extends Native {
      constructor(callback: IntersectionObserverCallback, options?: IntersectionObserverInit) {
        super(callback, options);
        callbacks.set(this, callback);
      }
      override observe(target: Element) {
        super.observe(target);
        const callback = callbacks.get(this);
        if (!callback || lifetime.signal.aborted) return;
        const watch = watches.get(this) ?? { callback, targets: new Map() };
        watches.set(this, watch);
        watch.targets.set(target, undefined);
      }
      override unobserve(target: Element) {
        super.unobserve(target);
        watches.get(this)?.targets.delete(target);
      }
      override disconnect() {
        super.disconnect();
        watches.delete(this);
      }
    };
  });
  lifetime.signal.addEventListener("abort", () => watches.clear());
}

function reportIntersections(observer: IntersectionObserver, { callback, targets }: Watch): void {
  const entries: IntersectionObserverEntry[] = [];
  for (const [target, before] of targets) {
    const entry = measure(observer, target);
    if (entry.isIntersecting === before) continue;
    targets.set(target, entry.isIntersecting);
    entries.push(entry);
  }
  if (entries.length) guarded(() => callback.call(observer, entries, observer));
}

function measure({ root, rootMargin }: IntersectionObserver, target: Element): IntersectionObserverEntry {
  const rootBounds =
    root instanceof Element ? root.getBoundingClientRect() : new DOMRect(0, 0, innerWidth, innerHeight);
  const margins = rootMargin
    .split(" ")
    .map((side) => parseFloat(side) * (side.endsWith("%") ? rootBounds.height / 100 : 1));
  const [top = 0, right = 0, bottom = 0, left = 0] = margins;
  const box = target.getBoundingClientRect();
  const isIntersecting =
    target.getClientRects().length > 0 &&
    box.bottom >= rootBounds.top - top &&
    box.top <= rootBounds.bottom + bottom + 1 &&
    box.right >= rootBounds.left - left &&
    box.left <= rootBounds.right + right;
  return {
    target,
    isIntersecting,
    rootBounds,
    boundingClientRect: box,
    intersectionRect: isIntersecting ? box : new DOMRect(),
    intersectionRatio: Number(isIntersecting),
    time: performance.now(),
  };
}
