// Teaching a routine by showing it.
import {
  MethodRecordDrop,
  MethodRecordStart,
  MethodRecordStop,
  type Recording,
  type Routine,
  type RoutineRef,
  type Tab,
} from "../protocol.gen";
import { Button, DeleteButton } from "../ui/button";
import { Form } from "../ui/form";
import { describeStep } from "../ui/format";
import { useAttempt } from "../ui/hooks";
import { t } from "../ui/i18n";
import { Icon } from "../ui/icon";
import { Problem } from "../ui/problem";
import { activeTab, call, go } from "../ui/worker";

export function RecordButton() {
  const attempt = useAttempt();
  const start = async () => call(MethodRecordStart, { id: (await activeTab())?.id ?? 0 } satisfies Tab);
  return (
    <div class="stack record">
      <Problem error={attempt.error} />
      <Button label={t("record")} icon="record" onClick={() => attempt.run(start)} />
    </div>
  );
}

export function Recorder({ recording: { steps = [] } }: { recording: Recording }) {
  const attempt = useAttempt();
  const save = ({ name = "" }) =>
    attempt.run(async () => {
      const routine = await call<Routine>(MethodRecordStop, { name: name.trim() } satisfies RoutineRef);
      await go({ routine: routine.name });
    });
  return (
    <main>
      <div class="scroller">
        <h1 class="card-title recording">
          <Icon name="record" />
          {t("recording")}
        </h1>
        <p class="muted">{t("recording_detail")}</p>
        <ol class="numbered" aria-live="polite">
          {steps.map((step, index) => (
            <li key={index}>{describeStep(step)}</li>
          ))}
        </ol>
      </div>
      <Form class="dock" onSubmit={save}>
        <Problem error={attempt.error} />
        <label class="labelled">
          {t("routine_name")}
          <input name="name" required autocomplete="off" />
        </label>
        <div class="spread">
          <Button label={t("save_routine")} look="primary" />
          <DeleteButton label={t("discard")} onDelete={() => attempt.run(() => call(MethodRecordDrop))} />
        </div>
      </Form>
    </main>
  );
}
