// Tabs, and what kind of page one holds.
import { Failure } from "../failure";
import type { Tab } from "../protocol.gen";
import { type Frame, framesOf, restricted, Silence } from "./frames";
import { forget, stateOf } from "./state";
import { sleep, until, within } from "./time";

const blank = /^(about:blank|(chrome|edge|brave):\/\/(newtab|new-tab-page)|chrome-search:|$)/;
/** How often a read is tried again when the page navigates under it. */
const tries = 8;
const probeMs = 2000;
/** How long those tries may wait, in all, for a page that is on its way. */
const loadingMs = 16_000;

export function describe({ id = 0, url, pendingUrl, title }: chrome.tabs.Tab): Tab {
  return { id, url: url || pendingUrl, title };
}

export function isOpen(id: number): Promise<boolean> {
  return chrome.tabs.get(id).then(
    () => true,
    () => false,
  );
}

export async function getTab(id: number): Promise<chrome.tabs.Tab> {
  try {
    return await chrome.tabs.get(id);
  } catch {
    forget(id);
    throw new Failure("no_tab", "The tab has been closed", "Open a page and start again");
  }
}

export async function currentTab(): Promise<Tab> {
  const [tab] = await chrome.tabs.query({ active: true, lastFocusedWindow: true });
  if (!tab) throw new Failure("no_tab", "The browser has no tab open", "Open the page that the task is about");
  return describe(tab);
}

/** Opens a blank tab in the background, or in front of a browser that shows nothing yet. */
export async function openTab(): Promise<Tab> {
  const tabs = await chrome.tabs.query({ windowType: "normal" });
  const url = "about:blank";
  const [first] = tabs;
  if (first) {
    const active = tabs.length === 1 && (first.url || first.pendingUrl) === url;
    return describe(await chrome.tabs.create({ url, active }));
  }
  const [tab] = (await chrome.windows.create({ url, focused: false }))?.tabs ?? [];
  if (!tab) throw new Failure("no_tab", "The browser would not open a window", "Open one and try again");
  return describe(tab);
}

/** Opens a page's link. The new tab comes to the front only in place of its opener. */
export async function openBeside(opener: number, url: string): Promise<number | undefined> {
  const { active, index, windowId } = await getTab(opener);
  const beside = chrome.tabs.create({ url, active, windowId, index: index + 1, openerTabId: opener });
  // A popup window holds no second tab.
  return (await beside.catch(() => chrome.tabs.create({ url, active: false }))).id;
}

export async function frontOf(windowId: number): Promise<number | undefined> {
  return (await chrome.tabs.query({ active: true, windowId }))[0]?.id;
}

export async function show(id: number | undefined): Promise<void> {
  if (id !== undefined) await chrome.tabs.update(id, { active: true }).catch(() => {}); // It may have been closed.
}

/** The tab's top document, or why there is none to work on. Throws if the page is closed to extensions. */
export async function topOf(id: number): Promise<Frame | "blank" | "failed"> {
  const { url = "", discarded, frozen, autoDiscardable, windowId } = await getTab(id);
  if (autoDiscardable) {
    stateOf(id).kept = true;
    await chrome.tabs.update(id, { autoDiscardable: false });
  }
  if (frozen) {
    // Only showing a tab thaws it.
    const front = await frontOf(windowId);
    await chrome.tabs.update(id, { active: true });
    await show(front);
  }
  if (discarded) {
    await chrome.tabs.reload(id);
    throw new Silence(false);
  }
  if (blank.test(url)) return "blank";
  if (!/^(https?|file):/.test(url)) throw restricted(`${url.split(":")[0]}: pages`);
  const top = (await framesOf(id)).find(({ frameId }) => frameId === 0);
  if (!top) throw new Silence(false);
  // Chrome also flags a good page after a navigation away from it was cancelled, as by a download.
  return top.failed && (await isShut(top)) ? "failed" : top;
}

/** Whether no script can run in a frame, as on an error page. */
function isShut({ tab, documentId }: Frame): Promise<boolean> {
  const probe = chrome.scripting.executeScript({
    target: { tabId: tab, documentIds: [documentId] },
    injectImmediately: true,
    func: () => true,
  });
  return within(probeMs, probe, () => new Silence(true)).then(
    () => false,
    (fault) => !(fault instanceof Silence),
  );
}

/** Waits while a tab is loading and its page cannot be reached yet. */
export async function untilArrived(id: number, ms: number): Promise<void> {
  await until(ms, async () => {
    const tab = await chrome.tabs.get(id).catch(() => undefined);
    if (tab?.status !== "loading") return true;
    const top = (await framesOf(id).catch(() => [])).find(({ frameId }) => frameId === 0);
    return top?.url.startsWith("http") && !tab.pendingUrl && !(await isShut(top));
  });
}

/** Runs something that changes nothing, and runs it again if the page navigates meanwhile. */
export async function patiently<Value>(tab: number, read: () => Promise<Value>): Promise<Value> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await read();
    } catch (fault) {
      if (!(fault instanceof Silence)) throw fault;
      if (fault.timedOut)
        throw new Failure(
          "refused",
          "The page does not answer",
          "Show the tab, and close any dialog on it or reload it",
        );
      if (attempt === tries)
        throw new Failure(
          "no_tab",
          `The tab has crashed, or keeps reloading (${fault.message})`,
          "Reload it and start again",
        );
      await sleep(attempt * 60);
      await untilArrived(tab, loadingMs / tries);
    }
  }
}
