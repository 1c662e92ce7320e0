// The conditions that Passo is waiting for. A task sets one.
import { MethodWatchesDelete, MethodWatchesList, type Watch, type WatchRef } from "../protocol.gen";
import { Button } from "../ui/button";
import { dotted, moment, site } from "../ui/format";
import { useAttempt, useLoaded } from "../ui/hooks";
import { t } from "../ui/i18n";
import { ErrorLine, Problem } from "../ui/problem";
import type { Board } from "../ui/relay";
import { call } from "../ui/worker";

export function Watches({ board }: { board: Board }) {
  const attempt = useAttempt();
  const changes = [board.linked, ...board.runs.map(({ id, status }) => id + status)].join();
  const { value = [], error, reload } = useLoaded(() => call<Watch[]>(MethodWatchesList), changes);
  const remove = (id = "") => attempt.run(() => call(MethodWatchesDelete, { id } satisfies WatchRef).finally(reload));
  if (!value.length) return board.linked ? <Problem error={error} /> : null;
  return (
    <section class="card watches">
      <h2 class="card-title">{t("watches")}</h2>
      <ul class="stack">
        {value.map(({ id, task = "", url, checked, seen, error }) => (
          <li key={id} class="spread">
            <div class="lines">
              {task}
              {error ? <ErrorLine error={error} /> : <span class="meta">{seen}</span>}
              <span class="meta">{dotted(site(url), checked && t("checked", moment(checked)))}</span>
            </div>
            <Button label={t("remove", task)} icon="cross" look="bare" onClick={() => remove(id)} />
          </li>
        ))}
      </ul>
      <p class="meta">{t("watches_detail")}</p>
      <Problem error={attempt.error} />
    </section>
  );
}
