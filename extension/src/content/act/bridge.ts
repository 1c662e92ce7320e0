// The content script's end of the line to the hooks.
import { type Command, commandEvent, emit, type Report, receive, reportEvent, type Work } from "../hooks/wire";
import type { Notice } from "../messages";

/** The page can forge reports, so it may not pile them up. */
const maxNotices = 20;

const notices: Notice[] = [];
let work: Work | undefined;

export function listenToHooks(): void {
  receive<Report>(reportEvent, (report) => {
    if (report.notice) notify(report.notice);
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

/** Queues a notice for the next reply to the worker. */
export function notify(notice: Notice): void {
  if (notices.length < maxNotices) notices.push(notice);
}

export function drainNotices(): Notice[] {
  return notices.splice(0);
}
