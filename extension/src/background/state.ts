// What the worker remembers of a tab that has a task. Losing it makes ids stale, and no worse.
import type { Answer, Notice } from "../content/messages";
import type { ActRequest, Dialog } from "../protocol.gen";

const maxMessage = 2000;

export class TabState {
  /** The document of each frame that has the scripts. */
  readonly documents = new Map<number, string>();
  /** The documents whose rows have been numbered. The page's own comes first. */
  numbered: string[] = [];
  /** The pieces of the next upload. */
  parts: string[] = [];
  /** The latest action, with the answers that it was given, in case a dialog needs it repeated. */
  last?: { request: ActRequest; answers: Answer[] };
  /** A confirm or prompt that was declined for now. */
  question?: Dialog;
  alert?: Dialog;
  /** An address that the page wants in a new tab. */
  open?: string;
  downloading = false;
  copied?: string;
  /** Whether the browser has been told not to discard the tab. */
  kept = false;

  /** Notices come from the page's world, so nothing in them is taken on trust. */
  hear(notices: Notice[]): void {
    for (const { dialog, open, download, copied } of notices) {
      if (typeof open === "string" && /^https?:\/\//.test(open)) this.open ??= open;
      if (typeof copied === "string") this.copied = copied;
      if (download) this.downloading = true;
      if (typeof dialog?.message !== "string") continue;
      const heard = { kind: dialog.kind, message: dialog.message };
      if (heard.kind === "alert") this.alert = heard;
      else if (heard.kind === "confirm" || heard.kind === "prompt") this.question ??= heard;
    }
  }

  forgetNotices(): void {
    this.question = this.alert = this.open = this.copied = undefined;
    this.downloading = false;
  }
}

/** A dialog as the host gets it. */
export function clipped(dialog: Dialog | undefined): Dialog | undefined {
  return dialog && { kind: dialog.kind, message: dialog.message.slice(0, maxMessage) };
}

const states = new Map<number, TabState>();

export function stateOf(tab: number): TabState {
  const state = states.get(tab) ?? new TabState();
  states.set(tab, state);
  return state;
}

export function forget(tab: number): void {
  states.delete(tab);
}
