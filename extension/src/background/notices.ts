// System notifications about scheduled runs, which nobody is watching.
import type { Run } from "../protocol.gen";
import { t } from "../ui/i18n";

/** What was last said about each live run, so that nothing is said twice. */
const said = new Map<string, string>();

/** Reports a scheduled run that waits for the user, or did not finish. */
export async function notify(run: Run): Promise<void> {
  if (!run.scheduled) return;
  const message = run.question?.text ?? run.error?.message;
  if (message === said.get(run.id)) return;
  if (message && run.question) said.set(run.id, message);
  else said.delete(run.id);
  if (!message) {
    await chrome.notifications.clear(run.id);
    return;
  }
  const title = `${run.routine}: ${t(`status_${run.status}`)}`;
  const requireInteraction = run.status === "waiting";
  await chrome.notifications.create(run.id, { type: "basic", iconUrl: "icons/128.png", title, message, requireInteraction });
}

/** Calls `show` with the run of a clicked notification, and opens the panel. */
export function watchNotices(show: (run: string) => void): void {
  chrome.notifications.onClicked.addListener(async (run) => {
    show(run);
    void chrome.notifications.clear(run);
    // Only a gesture opens the side panel, and it has lapsed by the time a window is known.
    const { windowId } = await chrome.tabs.create({ url: "panel.html" });
    await chrome.windows.update(windowId, { focused: true });
  });
}
