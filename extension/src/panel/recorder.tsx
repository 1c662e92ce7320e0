// Teaching a routine by showing it.
import { MethodRecordDrop, MethodRecordStart, MethodRecordStop, type Tab } from "../protocol.gen";
import { Button, DeleteButton } from "../ui/button";
import { describeStep } from "../ui/format";
import { useAttempt } from "../ui/hooks";
import { t } from "../ui/i18n";
import { Icon } from "../ui/icon";
import { Problem } from "../ui/problem";
import type { Board } from "../ui/relay";
import { activeTab, call, recordHere } from "../ui/worker";
import { NameForm } from "./naming";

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

export function Recorder({ board }: { board: Board }) {
  const attempt = useAttempt();
  const closed = board.recordingClosed;
  return (
    <main>
      <div class="scroller">
        <h1 class="card-title recording">
          <Icon name="record" />
          {t(closed ? "recording_unsaved" : "status_recording")}
        </h1>
        <p class="muted">{t(closed ? "recording_closed" : "recording_detail")}</p>
        <ol class="numbered" aria-live="polite">
          {board.recording.steps?.map((step, index) => (
            <li key={index}>{describeStep(step)}</li>
          ))}
        </ol>
        {closed && <Button label={t("record_here")} icon="record" onClick={() => attempt.run(recordHere)} />}
      </div>
      <div class="dock">
        <Problem error={attempt.error} />
        <NameForm method={MethodRecordStop}>
          <DeleteButton label={t("discard")} onDelete={() => attempt.run(() => call(MethodRecordDrop))} />
        </NameForm>
      </div>
    </main>
  );
}
