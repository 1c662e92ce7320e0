import type { Status } from "../protocol.gen";
import { t } from "./i18n";
import { Icon, type IconName } from "./icon";

const icons: Record<Exclude<Status, "running">, IconName> = {
  waiting: "person",
  paused: "pause",
  done: "check",
  failed: "cross",
  stopped: "stop",
  needs_approval: "alert",
  needs_input: "alert",
};

/** A run's status as a round mark. `named` is for where no text beside it says the same. */
export function Mark({ status, named }: { status: Status; named?: boolean }) {
  return (
    <span class={`mark ${status}`}>
      {status !== "running" && <Icon name={icons[status]} />}
      {named && <span class="spoken">{t(`status_${status}`)}: </span>}
    </span>
  );
}
