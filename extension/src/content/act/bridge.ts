// The content script's end of the line to the hooks.
import { type Command, commandEvent, emit, type Report, receive, reportEvent, type Work } from "../hooks/wire";
import type { Notice } from "../messages";
import { copy, openWindow } from "./grants";

/** The page can forge reports, so it may not pile them up. */
const maxNotices = 20;

const notices: Notice[] = [];
let work: Work | undefined;

export function listenToHooks(): void {
  receive<Report>(reportEvent, (report) => {
    if (report.notice) heed(report.notice);
    if (report.window) openWindow("", String(report.window.name), String(report.window.features));
    if (report.work) work = report.work;
  });
}

export function tellHooks(command: Command): void {
  emit(commandEvent, command);
}

export function pollWork(): Work | undefined {
  work = undefined;
  tellHooks({ kind: "poll" });
  return work;
}

/** Does what a notice asks of this frame, and passes it on. */
export function heed(notice: Notice): void {
  notify(notice.copied === undefined ? notice : { copied: copy(String(notice.copied)) });
}

/** Queues a notice for the next reply to the worker. */
export function notify(notice: Notice): void {
  if (notices.length < maxNotices) notices.push(notice);
}

export function drainNotices(): Notice[] {
  return notices.splice(0);
}
