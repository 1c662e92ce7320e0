// Serves the host's call for the repeated records of a page.
import type { ListWorld } from "../lists";
import { type List, type ListsRequest, MethodLists } from "../protocol.gen";
import { type Frame, Silence, visibleFrames } from "./frames";
import { handle } from "./link";
import { patiently, topOf } from "./tabs";
import { within } from "./time";

const frameMs = 20_000;

export function serveLists(): void {
  handle<ListsRequest>(MethodLists, ({ id, shape = "" }) => patiently(id, () => listsOfTab(id, shape)));
}

async function listsOfTab(tab: number, shape: string): Promise<List[]> {
  const top = await topOf(tab);
  if (typeof top === "string") return [];
  const found = (await visibleFrames(top)).map(async (frame) => {
    if (frame === top) return listsIn(frame, shape);
    const { origin } = new URL(frame.url || "about:blank");
    const foreign = origin !== new URL(top.url).origin && /^https?:/.test(origin);
    const lists = await listsIn(frame, shape).catch(() => []);
    return lists.map((list) => (foreign ? { ...list, origin } : list));
  });
  return (await Promise.all(found)).flat();
}

function listsIn({ tab, documentId }: Frame, shape: string): Promise<List[]> {
  const page = { target: { tabId: tab, documentIds: [documentId] }, injectImmediately: true };
  const read = async () => {
    try {
      await chrome.scripting.executeScript({ ...page, files: ["lists.js"] });
      const [reply] = await chrome.scripting.executeScript({
        ...page,
        func: (followed: string) => (globalThis as ListWorld).passoLists?.(followed),
        args: [shape],
      });
      return reply?.result ?? [];
    } catch {
      throw new Silence(false); // The page was leaving.
    }
  };
  return within(frameMs, read(), () => new Silence(true));
}
