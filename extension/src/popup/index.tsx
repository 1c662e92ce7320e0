// The toolbar's prompt: takes a task, hands it to the worker and gives way to the panel.
import type { ComponentChildren } from "preact";
import { type HistoryPage, MethodHistoryList, MethodRoutineList, type Routine, type Summary } from "../protocol.gen";
import { Button } from "../ui/button";
import { TaskField } from "../ui/field";
import { useDraft, useLoaded } from "../ui/hooks";
import { type Key, t } from "../ui/i18n";
import { Icon } from "../ui/icon";
import { Mark } from "../ui/mark";
import { mount } from "../ui/mount";
import { RecordingRow } from "../ui/recording";
import { isLive } from "../ui/relay";
import { Row } from "../ui/row";
import { call, showRoutine, showRun, startTask, useBoard } from "../ui/worker";

const mostRows = 4;

/** Opening the panel destroys the popup, so everything else comes first. */
async function openPanel(): Promise<void> {
  const { id = chrome.windows.WINDOW_ID_CURRENT } = await chrome.windows.getCurrent();
  await chrome.sidePanel.open({ windowId: id });
  window.close();
}

async function recentTasks(): Promise<string[]> {
  const runs = await call<Summary[]>(MethodHistoryList, { limit: 30 } satisfies HistoryPage);
  const typed = runs.filter((run) => !run.routine && !isLive(run));
  return [...new Set(typed.map(({ task }) => task))].slice(0, mostRows);
}

function Popup() {
  const board = useBoard("popup");
  const [text, setText] = useDraft("popup-draft");
  // Without a host these stay empty, and the panel says what to do.
  const recent = useLoaded(recentTasks).value ?? [];
  const routines = useLoaded(() => call<Routine[]>(MethodRoutineList)).value ?? [];
  const start = async (task: string) => {
    await startTask({ text: task });
    setText("");
    await openPanel();
  };
  const reuse = (task: string) => {
    setText(task);
    document.querySelector("textarea")?.focus();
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
      <RecordingRow board={board} onClick={() => showRoutine(null).then(openPanel)} />
      <Group title="live">
        {board.runs.filter(isLive).map((run) => (
          <Row key={run.id} text={run.task} onClick={() => showRun(run.id).then(openPanel)}>
            <Mark status={run.status} named />
          </Row>
        ))}
      </Group>
      <Group title="recent">
        {recent.map((task) => (
          <Row key={task} text={task} onClick={() => reuse(task)}>
            <Icon name="clock" />
          </Row>
        ))}
      </Group>
      <Group title="view_routines">
        {routines.slice(0, mostRows).map(({ name }) => (
          <Row key={name} text={name} onClick={() => showRoutine(name).then(openPanel)}>
            <Icon name="bookmark" />
          </Row>
        ))}
      </Group>
    </main>
  );
}

function Group({ title, children }: { title: Key; children: ComponentChildren[] }) {
  return children.length ? (
    <section>
      <h2 class="section-title">{t(title)}</h2>
      {children}
    </section>
  ) : null;
}

mount(<Popup />);
