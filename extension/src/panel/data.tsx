// The table that a run collected.
import { type Data, MethodHistoryCSV, type Run, type RunRef } from "../protocol.gen";
import { Button } from "../ui/button";
import { dotted, sentence } from "../ui/format";
import { useAttempt } from "../ui/hooks";
import { count, t } from "../ui/i18n";
import { Problem } from "../ui/problem";
import { call } from "../ui/worker";
import { download, downloadJSON } from "./download";

/** The files hold every row. */
const shownRows = 100;

export function DataTable({ run: { id: run, error }, data }: { run: Run; data: Data }) {
  const { columns, rows, cut, incomplete } = data;
  const attempt = useAttempt();
  const name = `passo-${run}-data`;
  const saveCSV = async () => download(`${name}.csv`, await call<string>(MethodHistoryCSV, { run } satisfies RunRef));
  const records = () =>
    rows.map((row) => Object.fromEntries(columns.map((column, index) => [column, row[index] ?? ""])));
  return (
    <>
      {incomplete && !error?.message.includes(incomplete) && (
        <p class="notice">{t("data_incomplete", sentence(incomplete))}</p>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <section class="data" tabIndex={0} aria-label={t("data")}>
        <table>
          <thead>
            <tr>
              {columns.map((column) => (
                <th key={column} scope="col">
                  {column}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.slice(0, shownRows).map((row, index) => (
              <tr key={index}>
                {row.map((cell, column) => (
                  <td key={column}>{cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      <div class="spread">
        <span class="meta">
          {dotted(
            count("rows", rows.length),
            rows.length > shownRows && t("first_shown", String(shownRows)),
            cut && t("data_cut"),
          )}
        </span>
        <div class="buttons">
          <Button label="CSV" icon="download" look="quiet" onClick={() => attempt.run(saveCSV)} />
          <Button label="JSON" icon="download" look="quiet" onClick={() => downloadJSON(name, records())} />
        </div>
      </div>
      <Problem error={attempt.error} />
    </>
  );
}
