// The side panel: a row of tabs over one view.
import { useEffect, useState } from "preact/hooks";
import { t } from "../ui/i18n";
import { Icon } from "../ui/icon";
import { mount } from "../ui/mount";
import { useBoard } from "../ui/worker";
import { SettingsView } from "./settings";
import { useReadiness } from "./setup";
import { TaskView } from "./task";

const views = { task: TaskView, settings: SettingsView };
type ViewName = keyof typeof views;

function Panel() {
  const board = useBoard("panel");
  const readiness = useReadiness(board);
  const [name, setName] = useState<ViewName>("task");
  useEffect(() => {
    if (board.starting !== null || board.offer !== null) setName("task");
  }, [board.starting, board.offer]);

  const View = views[name];
  const remote = readiness.value?.remote;
  return (
    <>
      <header>
        <nav class="tabs">
          {(Object.keys(views) as ViewName[]).map((view) => (
            <button key={view} type="button" aria-current={view === name && "page"} onClick={() => setName(view)}>
              {t(`view_${view}`)}
            </button>
          ))}
        </nav>
        {remote && (
          <p class="remote">
            <Icon name="globe" />
            {t("remote", remote)}
          </p>
        )}
      </header>
      <View board={board} readiness={readiness} />
    </>
  );
}

mount(<Panel />);
