// The side panel: a row of tabs over one view.
import { t } from "../ui/i18n";
import { Icon } from "../ui/icon";
import { mount } from "../ui/mount";
import { RecordingRow } from "../ui/recording";
import type { ViewName } from "../ui/relay";
import { go, useBoard } from "../ui/worker";
import { HistoryView } from "./history";
import { RoutinesView } from "./routines";
import { SettingsView } from "./settings";
import { useReadiness } from "./setup";
import { SitesView } from "./sites";
import { StandingView } from "./standing";
import { TaskView } from "./task";

const views = {
  task: TaskView,
  history: HistoryView,
  routines: RoutinesView,
  standing: StandingView,
  sites: SitesView,
  settings: SettingsView,
};

function Panel() {
  const board = useBoard("panel");
  const readiness = useReadiness(board);
  const waiting = board.view !== "task" && board.runs.some(({ status }) => status === "waiting");
  const View = views[board.view];
  const remote = readiness.value?.remote;
  return (
    <>
      <header>
        <nav class="tabs">
          {(Object.keys(views) as ViewName[]).map((view) => (
            <button key={view} type="button" aria-current={view === board.view && "page"} onClick={() => go({ view })}>
              {t(`view_${view}`)}
              {view === "task" && waiting && <span class="dot" role="img" aria-label={t("status_waiting")} />}
            </button>
          ))}
        </nav>
        {remote && (
          <p class="remote">
            <Icon name="globe" />
            {t("remote", remote)}
          </p>
        )}
        {board.view !== "routines" && <RecordingRow board={board} onClick={() => go({ view: "routines" })} />}
      </header>
      <View board={board} readiness={readiness} />
    </>
  );
}

mount(<Panel />);
