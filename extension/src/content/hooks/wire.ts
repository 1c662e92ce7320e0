// The hooks run in the page's own world and talk to the content script through
// DOM events. The page can read and forge these, so they carry nothing secret.
import type { Answer, Notice } from "../messages";

export const commandEvent = "passo:command";
export const reportEvent = "passo:report";
/** Sent on the element that captures the pointer. */
export const captureEvent = "passo:capture";

export type Command =
  | { kind: "begin"; answers: Answer[] }
  /** Work that the page starts between these two is an effect of the action. */
  | { kind: "acting" }
  | { kind: "acted" }
  /** Lets a hidden page catch up, and asks for a Report of its work. */
  | { kind: "poll" }
  | { kind: "release" };

export interface Report {
  notice?: Notice;
  work?: Work;
  /** Asks at once for a blank window of this name. */
  window?: { name: string; features: string };
}

/** What the page has started and not finished. */
export interface Work {
  /** A request or a short timer. */
  soon: boolean;
  /** A longer timer, which may only be there to hide a notice again. */
  later: boolean;
}

/** Only strings cross from one world to the other. */
export function emit(event: string, message: Command | Report): void {
  window.dispatchEvent(new CustomEvent(event, { detail: JSON.stringify(message) }));
}

export function receive<Message>(event: string, listener: (message: Message) => void, signal?: AbortSignal): void {
  window.addEventListener(event, (received) => listener(JSON.parse((received as CustomEvent).detail)), { signal });
}
