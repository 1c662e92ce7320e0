// Past runs: a list, and one run whole.
import { useState } from "preact/hooks";
import {
  type HistoryPage,
  MethodHistoryClear,
  MethodHistoryDelete,
  MethodHistoryGet,
  MethodHistoryList,
  type Run,
  type RunRef,
  type Summary,
} from "../protocol.gen";
import { Button, DeleteButton } from "../ui/button";
import { dotted, duration, moment, site } from "../ui/format";
import { useAttempt, useLoaded } from "../ui/hooks";
import { count, t } from "../ui/i18n";
import { Mark } from "../ui/mark";
import { Problem } from "../ui/problem";
import { isLive } from "../ui/relay";
import { Row } from "../ui/row";
import { call, showRun } from "../ui/worker";
import { downloadJSON } from "./download";
import { RunView } from "./run";
import { Empty, View, type ViewProps } from "./view";

const pageSize = 50;

export function HistoryView({ board }: ViewProps) {
  const [opened, setOpened] = useState<string>();
  const [limit, setLimit] = useState(pageSize);
  const [search, setSearch] = useState("");
  const attempt = useAttempt();
  const changes = [board.linked, limit, search, opened, ...board.runs.map(({ id, status }) => id + status)].join();
  const list = useLoaded(() => call<Summary[]>(MethodHistoryList, { limit, search } satisfies HistoryPage), changes);
  if (opened) return <PastRun run={opened} onClose={() => setOpened(undefined)} />;

  const open = (id: string) => (board.runs.some((run) => run.id === id && isLive(run)) ? showRun(id) : setOpened(id));
  return (
    <View name="history">
      <input
        type="search"
        aria-label={t("search_history")}
        placeholder={t("search_history")}
        value={search}
        onInput={(event) => setSearch(event.currentTarget.value)}
      />
      <Problem error={list.error ?? attempt.error} />
      {list.value?.length === 0 && <Empty icon="clock" text={search ? t("no_match", search) : t("no_history")} />}
      {!!list.value?.length && (
        <>
          <ul class="rows">
            {list.value.map((run) => (
              <li key={run.id}>
                <Row
                  text={run.task}
                  detail={dotted(
                    site(run.url),
                    moment(run.started),
                    count("steps", run.steps),
                    duration(run.seconds),
                    run.routine,
                  )}
                  onClick={() => open(run.id)}
                >
                  <Mark status={run.status} named />
                </Row>
              </li>
            ))}
          </ul>
          <div class="spread">
            {/* Under a search, "all" would read as all that were found. */}
            {!search && (
              <DeleteButton
                label={t("delete_all")}
                onDelete={() => attempt.run(() => call(MethodHistoryClear).then(list.reload))}
              />
            )}
            {list.value.length === limit && (
              <Button label={t("show_more")} look="quiet" onClick={() => setLimit(limit + pageSize)} />
            )}
          </div>
        </>
      )}
    </View>
  );
}

function PastRun({ run, onClose }: { run: string; onClose(): void }) {
  const attempt = useAttempt();
  const { value, error } = useLoaded(() => call<Run>(MethodHistoryGet, { run } satisfies RunRef));
  const remove = () => attempt.run(() => call(MethodHistoryDelete, { run } satisfies RunRef).then(onClose));
  return (
    <main class="scroller">
      <div class="spread toolbar">
        <Button label={t("back")} icon="back" look="bare" focused onClick={onClose} />
        <div class="buttons">
          {value && (
            <Button
              label={t("export")}
              icon="download"
              look="quiet"
              onClick={() => downloadJSON(`passo-${run}`, value)}
            />
          )}
          <DeleteButton label={t("delete")} onDelete={remove} />
        </div>
      </div>
      <Problem error={error ?? attempt.error} />
      {value && <RunView run={value} />}
    </main>
  );
}
