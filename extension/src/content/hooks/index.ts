// Hooks in the page's own world, for what a content script cannot see or stop.
import { catchUp, expectFrames, hookRendering } from "./hidden";
import { hookCapture, hookClipboard, hookFocus } from "./input";
import { lifetime, setDriving } from "./patch";
import { flushNotices, hookDialogs, hookWindows, setAnswers } from "./windows";
import { type Command, commandEvent, emit, receive, reportEvent } from "./wire";
import { forgetWork, hookWork, pendingWork, setActing } from "./work";

const installed = Symbol.for("passo.hooks");

/** Hooks that hear nothing for this long are in a tab that has no task. */
const claimMs = 3000;

let unclaimed: number | undefined;

function obey(command: Command): void {
  clearTimeout(unclaimed);
  flushNotices();
  switch (command.kind) {
    case "begin":
      setDriving(true);
      setAnswers(command.answers);
      forgetWork();
      break;
    case "acting":
    case "acted":
      setActing(command.kind === "acting");
      expectFrames();
      break;
    case "poll": {
      const drawing = document.hidden && catchUp();
      const work = pendingWork();
      emit(reportEvent, { work: { ...work, soon: work.soon || drawing } });
      break;
    }
    case "release":
      lifetime.abort();
      Reflect.deleteProperty(window, installed);
  }
}

function yieldToUser(event: Event): void {
  if (event.isTrusted) setDriving(false);
}

if (!(installed in window)) {
  Reflect.defineProperty(window, installed, { configurable: true });
  const { signal } = lifetime;
  receive(commandEvent, obey, signal);
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, yieldToUser, { capture: true, signal });
  unclaimed = window.setTimeout(() => obey({ kind: "release" }), claimMs);
  hookDialogs();
  hookWindows();
  hookFocus();
  hookClipboard();
  hookCapture();
  hookWork();
  hookRendering();
}
