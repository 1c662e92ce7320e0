// Saved routines: a list, and one routine with its values, its steps and its schedule.
import { useState } from "preact/hooks";
import { MethodRoutineDelete, MethodRoutineList, type Routine, type RoutineRef } from "../protocol.gen";
import { Button, DeleteButton } from "../ui/button";
import { Form } from "../ui/form";
import { dotted, moment, site } from "../ui/format";
import { useAttempt, useLoaded } from "../ui/hooks";
import { count, t } from "../ui/i18n";
import { Icon } from "../ui/icon";
import { Problem } from "../ui/problem";
import type { Place } from "../ui/relay";
import { Row } from "../ui/row";
import { call, showRoutine, startRoutine } from "../ui/worker";
import { RecordButton, Recorder } from "./recorder";
import { ScheduleForm } from "./schedule";
import { UnclearSteps } from "./unclear";
import { Values } from "./values";
import { Empty, View, type ViewProps } from "./view";
import { Watches } from "./watches";

export function RoutinesView({ board }: ViewProps) {
  const list = useLoaded(
    () => call<Routine[]>(MethodRoutineList),
    [board.linked, board.routine, board.recording.tab].join(),
  );
  if (board.recording.tab) return <Recorder board={board} />;
  const opened = list.value?.find(({ name }) => name === board.routine);
  if (opened)
    return (
      <RoutinePage key={opened.name + opened.steps} routine={opened} values={board.values} onChange={list.reload} />
    );
  return (
    <View name="routines">
      <Problem error={list.error} />
      {list.value?.length === 0 && <Empty icon="bookmark" text={t("no_routines")} />}
      {!!list.value?.length && (
        <ul class="rows">
          {list.value.map(({ name, url, steps = [], next, error, schedule_error }) => (
            <li key={name}>
              <Row
                text={name}
                detail={
                  (error ?? schedule_error)?.message ??
                  (next ? t("next_time", moment(next)) : dotted(site(url), count("steps", steps.length)))
                }
                onClick={() => showRoutine(name)}
              >
                <Icon name={error || schedule_error ? "alert" : next ? "clock" : "bookmark"} />
              </Row>
            </li>
          ))}
        </ul>
      )}
      <Watches board={board} />
      {list.value && <RecordButton />}
    </View>
  );
}

interface PageProps {
  routine: Routine;
  values: Place["values"];
  onChange(): void;
}

function RoutinePage({ routine, values, onChange }: PageProps) {
  const attempt = useAttempt();
  const { name, task, url, params, steps = [], error } = routine;
  const [declined, setDeclined] = useState(false);
  const scheduled = () => {
    setDeclined(false);
    onChange();
  };
  const close = () => showRoutine(null);
  const remove = () => attempt.run(() => call(MethodRoutineDelete, { name } satisfies RoutineRef).then(close));
  return (
    <main class="scroller">
      <div class="spread toolbar">
        <Button label={t("back")} icon="back" look="bare" focused onClick={close} />
        <DeleteButton label={t("delete")} onDelete={remove} />
      </div>
      <header>
        <h1 class="task-title">{name}</h1>
        <p class="meta">{dotted(site(url), task)}</p>
      </header>
      <Problem error={error ?? attempt.error ?? routine.schedule_error} />
      {!error && (
        <>
          <Form class="card" onSubmit={(typed) => attempt.run(() => startRoutine(routine, typed))}>
            <Values params={params} values={values} />
            <Button label={t("run_routine")} icon="play" look="primary" />
          </Form>
          {!!routine.unclear?.length && !declined && (
            <UnclearSteps routine={routine} onApproved={onChange} onDeclined={() => setDeclined(true)} />
          )}
          <section class="stack">
            <h2 class="section-title">{t("steps")}</h2>
            <ol class="numbered">
              {steps.map((step, index) => (
                <li key={index}>{step}</li>
              ))}
            </ol>
          </section>
          <ScheduleForm routine={routine} onChange={scheduled} />
        </>
      )}
      <p class="meta">{t("routine_file", routine.path)}</p>
    </main>
  );
}
