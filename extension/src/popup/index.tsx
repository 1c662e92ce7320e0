// The toolbar's prompt: takes a task, hands it to the worker and gives way to the panel.
import { Button } from "../ui/button";
import { TaskField } from "../ui/field";
import { useDraft } from "../ui/hooks";
import { t } from "../ui/i18n";
import { Mark } from "../ui/mark";
import { mount } from "../ui/mount";
import { isLive } from "../ui/relay";
import { send, startTask, useBoard } from "../ui/worker";

/** Opening the panel destroys the popup, so everything else comes first. */
async function openPanel(): Promise<void> {
  const { id = chrome.windows.WINDOW_ID_CURRENT } = await chrome.windows.getCurrent();
  await chrome.sidePanel.open({ windowId: id });
  window.close();
}

function Popup() {
  const board = useBoard("popup");
  const [text, setText] = useDraft("popup-draft");
  const start = async (task: string) => {
    await startTask({ text: task });
    setText("");
    await openPanel();
  };
  return (
    <main class="popup">
      <header class="spread">
        <h1 class="brand">
          <img src="icons/passo.svg" alt="" />
          Passo
        </h1>
        <Button label={t("open_panel")} icon="panel" look="bare" onClick={openPanel} />
      </header>
      <TaskField kind="task" text={text} onText={setText} onSubmit={start} />
      {board.runs.filter(isLive).map((run) => (
        <button
          key={run.id}
          type="button"
          class="row"
          onClick={() => send({ ui: "show", run: run.id }).then(openPanel)}
        >
          <Mark status={run.status} named />
          <span class="clip">{run.task}</span>
        </button>
      ))}
    </main>
  );
}

mount(<Popup />);
