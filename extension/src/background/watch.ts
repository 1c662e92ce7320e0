// Follows a tab through one action: its navigations, the tabs that it opens and its downloads.
import { hookEarly } from "./early";
import { ask, type Frame, framesOf, inject, maxFrames, Silence } from "./frames";
import { stateOf } from "./state";
import { isOpen, show } from "./tabs";
import { sleep, until } from "./time";

const pollMs = 15;
/** The longest wait for a page to arrive and settle. */
const settleMs = 30_000;
/** The longest wait for a frame that the action was not aimed at. */
const bystanderMs = 3000;
/** How long a download may take to start, when the page has announced it and when it may be none. */
const downloadStartMs = { announced: 6000, possible: 750 };
const downloadMs = 15_000;
/** A navigation ends this way when it becomes a download, gets no content or is replaced. */
const aborted = "net::ERR_ABORTED";

interface Subscribable<Details> {
  addListener(listener: (details: Details) => void): void;
  removeListener(listener: (details: Details) => void): void;
}

export class Watch {
  /** A tab that the browser opened for the page. */
  opened?: number;
  /** Why the page's latest navigation failed. */
  error?: string;
  /** Whether the page or a frame began to navigate, or moved within its document. */
  navigated = false;
  /** The frames to settle, each with the time at which it is given up. */
  private readonly frames = new Map<number, number>([[0, Infinity]]);
  private readonly navigating = new Set<number>();
  private readonly polled = new Map<string, Frame>();
  private readonly stops: (() => void)[] = [];
  private readonly early = new Map<string, Promise<() => void>>();
  readonly started = Date.now();
  private events = 0;
  private cancelled = false;
  private downloadId?: number;

  /** `front` is the tab that the user sees in place of this one, and should go on seeing. */
  constructor(
    readonly tab: number,
    front?: number,
  ) {
    const navigation = chrome.webNavigation;
    this.onFrame(navigation.onBeforeNavigate, ({ frameId, url }) => {
      if (frameId === 0) void this.expect(url);
      this.navigating.add(frameId);
      if (!this.frames.has(frameId) && this.frames.size < maxFrames) this.frames.set(frameId, Date.now() + bystanderMs);
    });
    this.onFrame(navigation.onCommitted, ({ frameId, documentId, url }) => {
      this.navigating.delete(frameId);
      if (frameId === 0) {
        this.error = undefined;
        this.cancelled = false;
        this.navigating.clear();
        stateOf(tab).question = stateOf(tab).last = undefined;
      }
      if (this.frames.has(frameId) && /^https?:/.test(url)) inject({ tab, frameId, documentId, url }).catch(() => {});
    });
    this.onFrame(navigation.onErrorOccurred, ({ frameId, error }) => {
      this.navigating.delete(frameId);
      if (error === aborted) this.cancelled ||= this.frames.get(frameId) === Infinity;
      else if (frameId === 0) this.error = error;
    });
    for (const event of [navigation.onReferenceFragmentUpdated, navigation.onHistoryStateUpdated]) {
      this.onFrame(event, ({ frameId }) => this.navigating.delete(frameId));
    }
    this.on(navigation.onCreatedNavigationTarget, ({ sourceTabId, tabId }) => {
      if (sourceTabId !== tab) return;
      this.opened ??= tabId;
      void show(front);
    });
    this.on(chrome.downloads.onCreated, ({ id }) => {
      this.downloadId ??= id;
    });
  }

  /** Gets the hooks ready for a page that is about to load. */
  async expect(url: string): Promise<void> {
    if (!/^https?:/.test(url)) return;
    const { origin } = new URL(url);
    if (!this.early.has(origin)) this.early.set(origin, hookEarly(url));
    await this.early.get(origin);
  }

  /** Settles this frame too, with as much patience as the page. */
  aim(frame: Frame): void {
    this.frames.set(frame.frameId, Infinity);
    this.polled.set(frame.documentId, frame);
  }

  /** Waits until the tab is still, closed, or out of time. */
  async settle(): Promise<void> {
    const deadline = Date.now() + settleMs;
    while (Date.now() < deadline) {
      const events = this.events;
      const still = await this.isStill();
      // This round trip also lets a navigation that has just begun be heard of.
      const tab = await chrome.tabs.get(this.tab).catch(() => undefined);
      if (!tab || (still && !tab.pendingUrl && events === this.events)) return;
      await sleep(pollMs);
    }
  }

  /** Whether the page is still on its way. */
  get waiting(): boolean {
    return this.navigating.has(0);
  }

  /** The file that the action downloaded, once it is whole or has had its time. */
  async download(): Promise<string | undefined> {
    // Chrome does not say which tab a download is from, so one counts only if this tab gave a sign of it.
    const announced = stateOf(this.tab).downloading;
    if (!announced && !this.cancelled) return undefined;
    const id = await until(downloadStartMs[announced ? "announced" : "possible"], () => this.downloadId);
    if (id === undefined) return undefined;
    const find = async () => (await chrome.downloads.search({ id }))[0];
    await until(downloadMs, async () => (await find())?.state !== "in_progress");
    const item = await find();
    return item?.state === "interrupted" ? undefined : item?.filename || undefined;
  }

  async stop(): Promise<void> {
    for (const stop of this.stops) stop();
    for (const registered of this.early.values()) void registered.then((undo) => undo());
    if (!(await isOpen(this.tab))) return;
    for (const frame of this.polled.values()) {
      if (stateOf(this.tab).documents.get(frame.frameId) === frame.documentId) ask(frame, "end").catch(() => {});
    }
  }

  private async isStill(): Promise<boolean> {
    const now = Date.now();
    const frames = (await framesOf(this.tab).catch(() => [])).filter(
      ({ frameId }) => now < (this.frames.get(frameId) ?? 0),
    );
    if (this.waiting) return false;
    const answers = await Promise.all(
      frames.map((frame) => !this.navigating.has(frame.frameId) && this.hasSettled(frame)),
    );
    return answers.every(Boolean);
  }

  private async hasSettled(frame: Frame): Promise<boolean> {
    if (frame.frameId === 0 && !/^(https?|file):/.test(frame.url)) return true;
    this.polled.set(frame.documentId, frame);
    try {
      return await ask(frame, "settled");
    } catch (fault) {
      // A document that is still there and does not answer has crashed or shows an error: it will not change.
      if (!(fault instanceof Silence) || fault.timedOut) return true;
      return (await framesOf(this.tab).catch(() => [])).some(({ documentId }) => documentId === frame.documentId);
    }
  }

  private on<Details>(event: Subscribable<Details>, listener: (details: Details) => void): void {
    event.addListener(listener);
    this.stops.push(() => event.removeListener(listener));
  }

  private onFrame<Details extends { tabId: number; frameId: number; documentLifecycle?: string }>(
    event: Subscribable<Details>,
    listener: (details: Details) => void,
  ): void {
    this.on(event, (details) => {
      if (details.tabId !== this.tab || details.documentLifecycle === "prerender") return;
      this.navigated = true;
      if (details.frameId === 0) this.events++;
      listener(details);
    });
  }
}
