// The toolbar icon's badge: whether a run is going, waits for the user or ended unseen, or a recording is on.
import { t } from "../ui/i18n";
import { type Board, isLive } from "../ui/relay";

const badges = {
  running: { text: "…", color: "#1d5fd1" },
  waiting: { text: "?", color: "#9a5b00" },
  paused: { text: "II", color: "#59636e" },
  recording: { text: "REC", color: "#c02b2b" },
  done: { text: "✓", color: "#17753f" },
  failed: { text: "!", color: "#c02b2b" },
};
type Badge = keyof typeof badges;

let wasLive: string[] = [];
let unseen: Badge | undefined;

/** Brings the badge up to date. A run's end stays on it until the panel has been open. */
export function showBadge({ runs, recording, recordingClosed }: Board, panelOpen: boolean): void {
  const ended = runs.findLast((run) => wasLive.includes(run.id) && !isLive(run));
  if (ended && ended.status !== "stopped") unseen = ended.status === "done" ? "done" : "failed";
  if (panelOpen) unseen = undefined;
  wasLive = runs.filter(isLive).map(({ id }) => id);

  const live = (["waiting", "running", "paused"] as const).find((status) => runs.some((run) => run.status === status));
  const badge = live ?? (recording.tab && !recordingClosed ? "recording" : unseen);
  void chrome.action.setBadgeText({ text: badge ? badges[badge].text : "" });
  void chrome.action.setTitle({ title: badge ? `Passo: ${t(`status_${badge}`)}` : "Passo" });
  if (badge) {
    void chrome.action.setBadgeBackgroundColor({ color: badges[badge].color });
    void chrome.action.setBadgeTextColor({ color: "#ffffff" });
  }
}
