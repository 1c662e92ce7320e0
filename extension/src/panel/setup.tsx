// First run: what is missing, with the command or the button that mends it.
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import {
  MethodPullStart,
  MethodPullStop,
  MethodSettingsSet,
  MethodStatus,
  type Pull,
  type Readiness,
  type Settings,
  type Suggestion,
} from "../protocol.gen";
import { Button, CopyButton } from "../ui/button";
import { size } from "../ui/format";
import { type Loaded, useAttempt, useLoaded } from "../ui/hooks";
import { type Key, t } from "../ui/i18n";
import { Icon } from "../ui/icon";
import { ErrorLine, Problem } from "../ui/problem";
import { type Board, isLive } from "../ui/relay";
import { call } from "../ui/worker";
import type { ViewProps } from "./view";

const recheckMs = 3000;

/** The host's readiness. While something is missing it is checked again and again, since the user mends it elsewhere. */
export function useReadiness(board: Board): Loaded<Readiness> {
  const lastError = board.refusal ?? board.runs.at(-1)?.error;
  const readiness = useLoaded(
    () => call<Readiness>(MethodStatus),
    [board.linked, board.starting, board.pull?.over, lastError?.code, board.runs.some(isLive)].join(),
  );
  const waiting = isUnready(readiness);
  useEffect(() => {
    const timer = waiting ? setTimeout(readiness.reload, recheckMs) : undefined;
    return () => clearTimeout(timer);
  }, [waiting, readiness.value, readiness.error]);
  return readiness;
}

export function isUnready({ value, error }: Loaded<Readiness>): boolean {
  return Boolean(error ?? value?.fault ?? value?.missing?.length);
}

/** The three things that a task needs, up to the first that is missing. Nothing shows once all are there. */
export function Setup({ board, readiness }: ViewProps) {
  if (!isUnready(readiness)) return null;
  const { value, error } = readiness;
  const stage = !value ? 0 : value.fault ? 1 : 2;
  return (
    <section class="card setup" aria-labelledby="setup-title">
      <h2 id="setup-title" class="card-title">
        {t("setup")}
      </h2>
      <ol aria-live="polite">
        <Need index={0} stage={stage} title="need_host">
          {error?.code === "no_host" ? (
            <Command why={t("get_host")} command="passo setup" />
          ) : (
            error && <ErrorLine error={error} />
          )}
        </Need>
        <Need index={1} stage={stage} title="need_server">
          {value?.fault && <ErrorLine error={value.fault} />}
          {value?.fault?.remedy?.includes("`ollama serve`") && (
            <a href="https://ollama.com/download" target="_blank" rel="noreferrer">
              {t("get_ollama")}
            </a>
          )}
        </Need>
        <Need index={2} stage={stage} title="need_models">
          {value && <Models readiness={value} pull={board.pull} onChange={readiness.reload} />}
        </Need>
      </ol>
    </section>
  );
}

function Need({
  index,
  stage,
  title,
  children,
}: {
  index: number;
  stage: number;
  title: Key;
  children: ComponentChildren;
}) {
  const met = index < stage;
  return (
    <li class="step" aria-current={index === stage && "step"}>
      <span class={`mark ${met ? "done" : index === stage ? "waiting" : ""}`}>
        {met ? <Icon name="check" /> : index + 1}
        {met && <span class="spoken">{t("need_met")}</span>}
      </span>
      <div class="stack">
        <p class={index === stage ? "step-action" : "muted"}>{t(title)}</p>
        {index === stage && children}
      </div>
    </li>
  );
}

function Command({ why, command }: { why: string; command: string }) {
  return (
    <>
      <p>{why}</p>
      <p class="command spread">
        {command}
        <CopyButton text={command} look="bare" />
      </p>
    </>
  );
}

function Models({ readiness, pull, onChange }: { readiness: Readiness; pull: Pull | null; onChange(): void }) {
  const attempt = useAttempt();
  if (pull && !pull.over) return <Progress pull={pull} />;

  const { settings, missing = [], memory = 0, suggestions = [], fixed = [] } = readiness;
  const choose = ({ planner, executor }: Suggestion) =>
    attempt.run(() => call(MethodSettingsSet, { planner, executor } satisfies Partial<Settings>).then(onChange));
  const canChoose = suggestions.length > 0 && !fixed.includes("planner") && missing.includes(settings.planner);
  return (
    <>
      {canChoose && (
        <fieldset class="choices">
          <legend>{t("models_that_fit", String(Math.round(memory / 2 ** 30)))}</legend>
          {suggestions.map((pair, index) => (
            <label key={`${pair.planner} ${pair.executor}`} class="choice">
              <input
                type="radio"
                name="models"
                checked={pair.planner === settings.planner && pair.executor === settings.executor}
                onChange={() => choose(pair)}
              />
              <span>
                {[...new Set([pair.planner, pair.executor])].join(" + ")}
                <span class="meta">{index ? size(pair.size) : t("suggested", size(pair.size))}</span>
              </span>
            </label>
          ))}
        </fieldset>
      )}
      <p>{t("models_missing", new Intl.ListFormat(t("language")).format(missing))}</p>
      <Problem error={attempt.error ?? pull?.error} />
      <div class="buttons">
        <Button
          label={t("download")}
          icon="download"
          look="primary"
          onClick={() => attempt.run(() => call(MethodPullStart))}
        />
      </div>
    </>
  );
}

function Progress({ pull: { model, done, total } }: { pull: Pull }) {
  return (
    <>
      <label class="labelled">
        {t("downloading", model)}
        <progress max={total || 1} value={done} />
      </label>
      <div class="spread" aria-live="off">
        <span class="meta">{total ? t("part_of", size(done), size(total)) : t("starting")}</span>
        <Button label={t("cancel")} look="quiet" onClick={() => call(MethodPullStop)} />
      </div>
    </>
  );
}
