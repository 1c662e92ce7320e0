// Follows the requests and timers that an action sets off, so that settling can wait for them.
import { lifetime, patch } from "./patch";
import type { Work } from "./wire";

const shortTimerMs = 1000;
const quickIntervalMs = 200;
const longTimerMs = 3000;
/** Past this a request is taken for a long poll. */
const requestMs = 8000;
/** Work that starts this soon after other work has ended is taken to follow from it. */
const wakeMs = { timer: 120, request: 400 };
/** A chain of work that is longer than this is taken for a loop. */
const maxDepth = 4;
/** A loop of timers is left alone once it has used up this much time. */
const chainMs = 1200;

interface Cause {
  depth: number;
  /** The delays of the timers that led here. */
  spent: number;
}

interface Timer {
  due: number;
  delay: number;
  run(): void;
}

const root: Cause = { depth: 0, spent: 0 };
const timers = new Map<number, Timer>();
/** Quick intervals, with which a page follows a drag or an animation. */
const intervals = new Map<number, Timer>();
const requests = new Set<{ started: number }>();
/** Until the first action, it is the loading of the page that causes requests. */
let loading = true;
let acting = false;
let wake = { cause: root, at: -Infinity };

export function forgetWork(): void {
  loading = false;
  timers.clear();
  intervals.clear();
  requests.clear();
}

export function setActing(value: boolean): void {
  acting = value;
  leaveWake(root);
}

export function pendingWork(): Work {
  const now = performance.now();
  const delays = [...timers.values()].map(({ delay }) => delay);
  return {
    soon:
      delays.some((delay) => delay <= shortTimerMs) || [...requests].some(({ started }) => now - started < requestMs),
    later: delays.length > 0,
  };
}

/** Runs the action's timers that throttling has held back. */
export function runDueTimers(): void {
  for (const [id, timer] of [...timers]) {
    if (timer.due > performance.now() || !timers.has(id)) continue;
    clearTimeout(id);
    timers.set(id, timer); // Clearing has dropped it, and running it looks for it.
    guarded(timer.run);
  }
  for (const interval of intervals.values()) if (interval.due <= performance.now()) guarded(interval.run);
}

/** Runs a callback of the page's as the browser would: its error is the page's own. */
export function guarded(callback: () => void): void {
  try {
    callback();
  } catch (error) {
    reportError(error);
  }
}

function leaveWake(cause: Cause): void {
  wake = { cause, at: performance.now() };
}

function currentCause(kind: keyof typeof wakeMs): Cause | undefined {
  if (lifetime.signal.aborted) return undefined;
  if (acting) return root;
  return performance.now() - wake.at < wakeMs[kind] && wake.cause.depth < maxDepth ? wake.cause : undefined;
}

/** Notes a request, and returns what to call when it is over. */
function startRequest(): () => void {
  const cause = currentCause("request") ?? (loading && performance.now() < requestMs ? root : undefined);
  const request = { started: performance.now() };
  if (cause) requests.add(request);
  return () => {
    if (cause && requests.delete(request)) leaveWake({ ...cause, depth: cause.depth + 1 });
  };
}

export function hookWork(): void {
  patch(window, "setTimeout", (setTimeout) => (handler: TimerHandler, timeout?: number, ...rest: unknown[]) => {
    const cause = currentCause("timer");
    const delay = Number(timeout) || 0;
    const limit = cause?.spent ? chainMs - cause.spent : longTimerMs;
    if (!cause || typeof handler !== "function" || delay > limit) return setTimeout(handler, timeout, ...rest);
    const run = () => {
      const followed = timers.delete(id);
      const next = { depth: cause.depth + 1, spent: cause.spent + delay };
      if (followed) leaveWake(next);
      handler.apply(window, rest);
      if (followed) leaveWake(next);
    };
    const id = setTimeout(run, delay);
    timers.set(id, { due: performance.now() + delay, delay, run });
    return id;
  });
  patch(window, "setInterval", (setInterval) => (handler: TimerHandler, timeout?: number, ...rest: unknown[]) => {
    const delay = Number(timeout) || 0;
    if (!currentCause("timer") || typeof handler !== "function" || delay > quickIntervalMs)
      return setInterval(handler, timeout, ...rest);
    const run = () => {
      interval.due = performance.now() + delay;
      handler.apply(window, rest);
    };
    const interval = { due: performance.now() + delay, delay, run };
    const id = setInterval(run, delay);
    intervals.set(id, interval);
    return id;
  });
  for (const name of ["clearTimeout", "clearInterval"] as const) {
    patch(window, name, (clear) => (id: number) => {
      timers.delete(id);
      intervals.delete(id);
      clear(id);
    });
  }
  patch(window, "fetch", (fetch) => (...request: Parameters<typeof fetch>) => {
    return fetch(...request).finally(startRequest());
  });
  // A fetch resolves with the headers, and the body may be long in coming.
  for (const name of ["json", "text", "blob"] as const) {
    patch(Response.prototype, name, (read) => {
      return function (this: Response) {
        return read.call(this).finally(startRequest());
      };
    });
  }
  patch(XMLHttpRequest.prototype, "send", (send) => {
    return function (this: XMLHttpRequest, body?: XMLHttpRequestBodyInit) {
      this.addEventListener("loadend", startRequest(), { once: true });
      send.call(this, body);
    };
  });
}
