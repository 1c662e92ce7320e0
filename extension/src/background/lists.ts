// Serves the host's call for the repeated records of a page.
import type { ListWorld } from "../lists";
import { type List, MethodLists, type Tab } from "../protocol.gen";
import { Silence } from "./frames";
import { handle } from "./link";
import { patiently } from "./tabs";

export function serveLists(): void {
  handle<Tab>(MethodLists, ({ id }) => patiently(id, () => listsIn(id)));
}

async function listsIn(tabId: number): Promise<List[]> {
  const page = { target: { tabId }, injectImmediately: true };
  try {
    await chrome.scripting.executeScript({ ...page, files: ["lists.js"] });
    const [top] = await chrome.scripting.executeScript({
      ...page,
      func: () => (globalThis as ListWorld).passoLists?.(),
    });
    return top?.result ?? [];
  } catch {
    throw new Silence(false); // The page was leaving.
  }
}
