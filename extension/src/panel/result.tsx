// How a run ended, and what can be done with it.
import type { Run } from "../protocol.gen";
import { Button, CopyButton } from "../ui/button";
import { t } from "../ui/i18n";
import { Mark } from "../ui/mark";
import { ErrorLine } from "../ui/problem";
import { activeTab, startTask } from "../ui/worker";

/** Starts over from the run's first page: in a new tab if need be, so that nothing of the user's is navigated away. */
async function runAgain({ task, url }: Run): Promise<void> {
  if (!url?.startsWith("http") || url === (await activeTab())?.url) return startTask({ text: task });
  const tab = await chrome.tabs.create({ url: "about:blank" });
  return startTask({ text: task, tab: tab.id, url });
}

export function Result({ run }: { run: Run }) {
  const copy = run.answer || run.error?.message || run.evidence?.text;
  return (
    <section class={`card result ${run.status}`} aria-labelledby="result-title">
      <h2 id="result-title" class="card-title">
        <Mark status={run.status} />
        {t(`status_${run.status}`)}
      </h2>
      {run.answer && <p class="answer">{run.answer}</p>}
      {run.error && <ErrorLine error={run.error} />}
      {run.evidence && <p class="muted">{t("evidence", run.evidence.text)}</p>}
      <div class="buttons">
        {copy && <CopyButton text={copy} />}
        <Button label={t("run_again")} icon="again" onClick={() => runAgain(run)} />
      </div>
    </section>
  );
}
