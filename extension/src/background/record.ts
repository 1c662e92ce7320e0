// Follows the user's hands in one tab, and in those that it opens, while the host records a routine.
import { type Gesture, MethodWatchSaw, MethodWatchStart, MethodWatchStop, type Tab } from "../protocol.gen";
import { dialogEvent, overEvent, type RecorderWorld, type Seen } from "../record/messages";
import { restricted } from "./frames";
import { call, handle, watchLink } from "./link";
import { describe, getTab } from "./tabs";

const watched = new Set<number>();
/** Gestures reach the host one after another, since it serves calls in any order. */
let queue: Promise<unknown> = Promise.resolve();

export function serveRecorder(): void {
  handle<Tab>(MethodWatchStart, start);
  handle(MethodWatchStop, stop);
  watchLink((fault) => fault && stop());
  chrome.runtime.onMessage.addListener(({ gesture }: Partial<Seen>, { id, tab }) => {
    if (gesture && id === chrome.runtime.id && tab?.id && watched.has(tab.id)) {
      tell({ tab: tab.id, action: gesture.action, page: gesture.page });
    }
    return false;
  });
}

function tell(gesture: Gesture): void {
  queue = queue.then(() => call(MethodWatchSaw, gesture)).catch(() => {}); // A lost link ends the recording.
}

async function start({ id }: Tab): Promise<Tab> {
  const tab = describe(await getTab(id));
  await stop();
  watched.add(id);
  try {
    await inject({ tabId: id, allFrames: true });
  } catch {
    watched.clear();
    throw restricted("this page");
  }
  chrome.webNavigation.onCommitted.addListener(onCommitted);
  chrome.webNavigation.onCreatedNavigationTarget.addListener(onOpened);
  return tab;
}

async function stop(): Promise<void> {
  chrome.webNavigation.onCommitted.removeListener(onCommitted);
  chrome.webNavigation.onCreatedNavigationTarget.removeListener(onOpened);
  const tabs = [...watched];
  watched.clear();
  const func = () => (globalThis as RecorderWorld).passoStopRecording?.();
  await Promise.allSettled(
    tabs.map((tabId) =>
      chrome.scripting.executeScript({ target: { tabId, allFrames: true }, injectImmediately: true, func }),
    ),
  );
}

function onOpened({ sourceTabId, tabId }: chrome.webNavigation.WebNavigationSourceCallbackDetails): void {
  if (watched.has(sourceTabId)) watched.add(tabId);
}

function onCommitted(details: chrome.webNavigation.WebNavigationTransitionCallbackDetails): void {
  const { tabId, frameId, url, transitionType, transitionQualifiers } = details;
  if (!watched.has(tabId)) return;
  const page = { url: "", title: "", document: "" };
  if (frameId === 0 && transitionQualifiers.includes("forward_back")) {
    tell({ tab: tabId, action: { verb: "back" }, page });
  } else if (
    frameId === 0 &&
    /^(typed|auto_bookmark|generated|keyword)$/.test(transitionType) &&
    /^https?:/.test(url)
  ) {
    tell({ tab: tabId, action: { verb: "open", value: url }, page });
  }
  inject({ tabId, frameIds: [frameId] }).catch(() => {}); // The frame left again, or is barred to extensions.
}

function inject(target: chrome.scripting.InjectionTarget): Promise<unknown> {
  const common = { target, injectImmediately: true };
  return Promise.all([
    chrome.scripting.executeScript({ ...common, files: ["recorder.js"] }),
    chrome.scripting.executeScript({ ...common, world: "MAIN", func: overhearConfirm, args: [dialogEvent, overEvent] }),
  ]);
}

/** Runs in the page. It lets confirm() show as ever, and reports the user's answer. */
function overhearConfirm(answered: string, over: string): void {
  const original = window.confirm;
  const overheard = (message?: string) => {
    const detail = original(message);
    dispatchEvent(new CustomEvent(answered, { detail }));
    return detail;
  };
  window.confirm = overheard;
  addEventListener(
    over,
    () => {
      if (window.confirm === overheard) window.confirm = original;
    },
    { once: true },
  );
}
