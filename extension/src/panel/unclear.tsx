import { useEffect, useRef } from "preact/hooks";
import { MethodRoutineApprove, type Routine, type RoutineRef } from "../protocol.gen";
import { Button } from "../ui/button";
import { useArmed, useAttempt } from "../ui/hooks";
import { t } from "../ui/i18n";
import { Problem } from "../ui/problem";
import { call } from "../ui/worker";

interface Props {
  routine: Routine;
  onApproved(): void;
  onDeclined(): void;
}

/** Offers to approve, once for every run, the steps that are neither known to be harmless nor to be risky. */
export function UnclearSteps({ routine: { name, unclear = [], cron }, onApproved, onDeclined }: Props) {
  const attempt = useAttempt();
  const armed = useArmed();
  const card = useRef<HTMLElement>(null);
  // A scheduled run would wait at them with nobody there.
  useEffect(() => {
    card.current?.scrollIntoView({ block: "nearest" });
  }, [cron]);
  const approve = () => attempt.run(() => call(MethodRoutineApprove, { name } satisfies RoutineRef).then(onApproved));
  return (
    <section ref={card} class="card question unclear">
      <h2 class="card-title">{t("unclear")}</h2>
      <ul class="inset bulleted">
        {unclear.map((step, index) => (
          <li key={index}>{step}</li>
        ))}
      </ul>
      <p class="meta">{t(cron ? "unclear_scheduled" : "unclear_detail")}</p>
      <Problem error={attempt.error} />
      <div class="buttons">
        <Button label={t("approve_always")} look="primary" disabled={!armed} onClick={approve} />
        <Button label={t("ask_each_time")} onClick={onDeclined} />
      </div>
    </section>
  );
}
