import { useEffect, useState } from "preact/hooks";
import type { Run, Step } from "../protocol.gen";
import { cost, describeStep, dotted, duration } from "../ui/format";
import { t } from "../ui/i18n";
import { Icon } from "../ui/icon";
import { Mark } from "../ui/mark";

/** From this many seconds on, a step says why it may be slow. */
const slowSeconds = 20;

export function Timeline({ run }: { run: Run }) {
  const busy = run.status === "running" || run.status === "paused";
  if (!run.steps?.length && !busy) return null;
  return (
    <ol class="timeline" aria-label={t("steps")}>
      {run.steps?.map((step, index) => (
        <StepItem key={index} step={step} />
      ))}
      {busy && <Activity run={run} />}
    </ol>
  );
}

function StepItem({ step }: { step: Step }) {
  const over = step.effect && !step.idle;
  return (
    <li class={`step ${step.overlay ? "overlay" : ""}`}>
      <span class={`mark ${over && !step.overlay ? "taken" : ""}`}>
        <Icon name={step.idle ? "dash" : over ? "check" : "pointer"} />
      </span>
      <details>
        <summary>
          <span class="step-action">{describeStep(step)}</span>
          <Icon name="chevron" />
          {step.intent && !step.overlay && <span class="step-intent">{step.intent}</span>}
          {step.effect && <span class={`step-effect ${step.idle ? "idle" : ""}`}>{step.effect}</span>}
          {step.effect && <span class="meta">{cost(step.usage, step.seconds)}</span>}
        </summary>
        <StepDetails step={step} />
      </details>
    </li>
  );
}

function StepDetails({ step: { target, url, effect, table, shortlist } }: { step: Step }) {
  const choice = target && dotted(`${target.role} “${target.text}”`, target.nearby_text);
  const sections = [
    ["detail_choice", choice],
    ["detail_shortlist", shortlist],
    ["detail_table", table],
    ["detail_effect", effect],
    ["detail_page", url],
  ] as const;
  return (
    <dl class="step-details">
      {sections.map(
        ([title, body]) =>
          !!body?.length && (
            <div key={title}>
              <dt>{t(title)}</dt>
              {typeof body === "string" ? (
                <dd>{body}</dd>
              ) : (
                body.map((line, index) => (
                  <dd key={index} class="line">
                    {line}
                  </dd>
                ))
              )}
            </div>
          ),
      )}
    </dl>
  );
}

/** What the run is busy with now, and for how long it has been. */
function Activity({ run }: { run: Run }) {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  // Run.seconds is the run's age at its last update, which a change of phase brings.
  const seconds = Math.max(0, Math.floor((now - Date.parse(run.started)) / 1000 - run.seconds));
  const paused = run.status === "paused";
  return (
    <li class="step activity">
      <Mark status={run.status} />
      <div>
        <p class="spread">
          <span class="step-action">{t(paused ? "status_paused" : `phase_${run.phase ?? "looking"}`)}</span>
          {!paused && seconds > 0 && <span class="meta">{duration(seconds)}</span>}
        </p>
        {paused && <p class="muted">{t("paused_detail")}</p>}
        {!paused && run.phase === "deciding" && seconds >= slowSeconds && <p class="muted">{t("slow_model")}</p>}
      </div>
    </li>
  );
}
