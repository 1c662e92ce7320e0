// The worker, as a page sees it.
import { useEffect, useReducer } from "preact/hooks";
import { Failure } from "../failure";
import { MethodRunStart, type Task } from "../protocol.gen";
import { type Board, changed, emptyBoard, type PageName, type Request, type Response } from "./relay";

const reconnectMs = 250;

export async function send(request: Request): Promise<unknown> {
  const { result, error } = await chrome.runtime.sendMessage<Request, Response>(request);
  if (error) throw Failure.from(error);
  return result;
}

/** Calls the host. Rejects with a Failure. */
export function call<Result = void>(method: string, params?: unknown): Promise<Result> {
  return send({ ui: "call", method, params }) as Promise<Result>;
}

/** The tab that this page lies beside. */
export async function activeTab(): Promise<chrome.tabs.Tab | undefined> {
  const [tab] = await chrome.tabs.query({ active: true, currentWindow: true });
  return tab;
}

/** Hands a task to the worker, to be done in the active tab unless it names another. What comes of it shows on the board. */
export async function startTask(task: Task): Promise<void> {
  await send({
    ui: "start",
    method: MethodRunStart,
    params: { tab: (await activeTab())?.id, ...task },
    title: task.text,
  });
}

/** The worker's board. A stopped worker is woken at once, so the page never shows a stale one for long. */
export function useBoard(name: PageName): Board {
  const [board, apply] = useReducer(changed, emptyBoard);
  useEffect(() => {
    const connect = () => {
      const port = chrome.runtime.connect({ name });
      port.onMessage.addListener(apply);
      port.onDisconnect.addListener(() => {
        void chrome.runtime.lastError; // Reading it keeps the restart out of the error log.
        setTimeout(connect, reconnectMs);
      });
    };
    connect();
  }, [name]);
  return board;
}
