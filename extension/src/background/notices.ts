// System notifications about runs that nobody is watching.
import type { Run } from "../protocol.gen";
import { headline } from "../ui/format";
import { cameTrue } from "../ui/relay";

/** The notification of each waiting run, to be taken down once its question is answered. */
const asked = new Map<string, { question: string; notice: Promise<string> }>();

/** Reports a question that no panel shows, a scheduled run that waits or did not finish, and a watch that came true. */
export function notify(run: Run, panelOpen: boolean): void {
  const { id, question, error, scheduled } = run;
  const earlier = asked.get(id);
  if (earlier?.question === question?.id && question) return;
  asked.delete(id);
  void earlier?.notice.then((notice) => chrome.notifications.clear(notice));
  if (question && (scheduled || !panelOpen)) asked.set(id, { question: question.id, notice: show(run, question.text) });
  else if (error && scheduled) void show(run, error.message);
  else if (cameTrue(run)) void show(run, run.answer ?? "");
}

async function show(run: Run, message: string): Promise<string> {
  // The window goes in the notification's id: a click's gesture, which the side panel needs, lapses at the first await.
  const window = await chrome.windows.getLastFocused().catch(() => undefined);
  return chrome.notifications.create([run.id, window?.id, run.question?.id].join(" "), {
    type: "basic",
    iconUrl: "icons/128.png",
    title: `${headline(run)}: ${run.routine ?? run.task}`,
    message,
    requireInteraction: run.status === "waiting" || cameTrue(run),
  });
}

/** Opens the panel at a click on a notification, and says which run that was about. */
export function watchNotices(clicked: (run: string) => void): void {
  chrome.notifications.onClicked.addListener(async (notice) => {
    const [run = "", window] = notice.split(" ");
    clicked(run);
    try {
      await chrome.sidePanel.open({ windowId: Number(window) });
      await chrome.windows.update(Number(window), { focused: true });
    } catch {
      await chrome.windows.create({ url: "panel.html", type: "popup", width: 400, height: 720 }); // That window has closed.
    }
    await chrome.notifications.clear(notice);
  });
}
