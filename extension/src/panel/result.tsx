// How a run ended, and what can be done with it.
import { useState } from "preact/hooks";
import { MethodRoutineSave, type Repair, type Run, type Save } from "../protocol.gen";
import { Button, CopyButton } from "../ui/button";
import { headline } from "../ui/format";
import { useAttempt } from "../ui/hooks";
import { t } from "../ui/i18n";
import { Mark } from "../ui/mark";
import { ErrorLine, Problem } from "../ui/problem";
import { call, runAgain, showRoutine } from "../ui/worker";
import { Citations } from "./citations";
import { DataTable } from "./data";
import { NameForm } from "./naming";

export function Result({ run }: { run: Run }) {
  const [naming, setNaming] = useState(false);
  const attempt = useAttempt();
  const { routine, repairs } = run;
  const done = run.status === "done";
  const copy = run.answer || run.error?.message || run.evidence?.text;
  return (
    <section class={`card result ${run.status}`} aria-labelledby="result-title">
      <h2 id="result-title" class="card-title">
        <Mark status={run.status} />
        {headline(run)}
      </h2>
      {run.answer && <p class="answer">{run.answer}</p>}
      {!!run.citations?.length && <Citations citations={run.citations} />}
      {run.error && <ErrorLine error={run.error} />}
      {run.data ? (
        <DataTable run={run} data={run.data} />
      ) : (
        run.evidence && !run.citations?.length && <p class="muted">{t("evidence", run.evidence.text)}</p>
      )}
      {!!run.changes?.length && <Changes changes={run.changes} />}
      <Problem error={attempt.error} />
      {done && routine && repairs && <Repairs save={{ run: run.id, name: routine }} repairs={repairs} />}
      <div class="buttons">
        {copy && !run.data && <CopyButton text={copy} look="tight" />}
        <Button label={t("run_again")} icon="again" look="tight" onClick={() => attempt.run(() => runAgain(run))} />
        {done && !routine && !run.scheduled && (
          <Button label={t("save")} icon="bookmark" look="tight" onClick={() => setNaming(!naming)} />
        )}
      </div>
      {naming && <NameForm method={MethodRoutineSave} run={run.id} />}
    </section>
  );
}

function Changes({ changes }: { changes: string[] }) {
  return (
    <div class="inset">
      <h3 class="section-title">{t("changes")}</h3>
      <ul class="bulleted">
        {changes.map((change, index) => (
          <li key={index}>{change}</li>
        ))}
      </ul>
    </div>
  );
}

function Repairs({ save, repairs }: { save: Save; repairs: Repair[] }) {
  const attempt = useAttempt();
  const update = async () => {
    await call(MethodRoutineSave, save);
    await showRoutine(save.name);
  };
  return (
    <div class="stack inset">
      {repairs.map(({ step, was, now }) => (
        <p key={step}>{t("repair", String(step), was.text, now.text)}</p>
      ))}
      <Problem error={attempt.error} />
      <div class="buttons">
        <Button label={t("update_routine")} look="primary" onClick={() => attempt.run(update)} />
      </div>
    </div>
  );
}
