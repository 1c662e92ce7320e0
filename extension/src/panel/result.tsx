// How a run ended, and what can be done with it.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { MethodRoutineSave, type Repair, type Routine, type Run, type Save } from "../protocol.gen";
import { Button, CopyButton } from "../ui/button";
import { Form } from "../ui/form";
import { useAttempt } from "../ui/hooks";
import { t } from "../ui/i18n";
import { Mark } from "../ui/mark";
import { ErrorLine, Problem } from "../ui/problem";
import { call, go, runAgain } from "../ui/worker";
import { DataTable } from "./data";

export function Result({ run }: { run: Run }) {
  const [naming, setNaming] = useState(false);
  const { routine, repairs } = run;
  const done = run.status === "done";
  const copy = run.answer || run.error?.message || run.evidence?.text;
  // A replay's values are not kept, so it starts again from the routine's form.
  const again = () => (routine ? go({ view: "routines", routine }) : runAgain(run));
  return (
    <section class={`card result ${run.status}`} aria-labelledby="result-title">
      <h2 id="result-title" class="card-title">
        <Mark status={run.status} />
        {t(`status_${run.status}`)}
      </h2>
      {run.answer && <p class="answer">{run.answer}</p>}
      {run.error && <ErrorLine error={run.error} />}
      {run.data ? (
        <DataTable run={run.id} data={run.data} />
      ) : (
        run.evidence && <p class="muted">{t("evidence", run.evidence.text)}</p>
      )}
      {done && routine && repairs && <Repairs save={{ run: run.id, name: routine }} repairs={repairs} />}
      <div class="buttons">
        {copy && !run.data && <CopyButton text={copy} look="tight" />}
        <Button label={t("run_again")} icon="again" look="tight" onClick={again} />
        {done && !routine && (
          <Button label={t("save")} icon="bookmark" look="tight" onClick={() => setNaming(!naming)} />
        )}
      </div>
      {naming && <SaveForm run={run.id} />}
    </section>
  );
}

function SaveForm({ run }: { run: string }) {
  const attempt = useAttempt();
  const [tried, setTried] = useState<string>();
  const [name, setName] = useState("");
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => field.current?.focus(), []);

  const save = (replace: boolean) =>
    attempt.run(async () => {
      setTried(name);
      const routine = await call<Routine>(MethodRoutineSave, { run, name: name.trim(), replace } satisfies Save);
      await go({ view: "routines", routine: routine.name });
    });
  const error = name === tried ? attempt.error : undefined;
  const taken = error?.code === "busy";
  return (
    <Form class="stack" onSubmit={() => save(false)}>
      <label class="labelled">
        {t("routine_name")}
        <input
          ref={field}
          name="name"
          required
          autocomplete="off"
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </label>
      <Problem error={taken ? { code: "usage", message: t("name_taken") } : error} />
      <div class="buttons">
        <Button label={t("save_routine")} look="primary" />
        {taken && <Button label={t("replace")} look="danger" onClick={() => save(true)} />}
      </div>
    </Form>
  );
}

function Repairs({ save, repairs }: { save: Save; repairs: Repair[] }) {
  const attempt = useAttempt();
  const update = async () => {
    await call(MethodRoutineSave, save);
    await go({ view: "routines", routine: save.name });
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
