import type { Error as ErrorData } from "../protocol.gen";
import { sentence } from "./format";
import { t } from "./i18n";
import { remedyOf } from "./remedy";
import { go } from "./worker";

/** An error's cause and remedy on one line, with `commands` set as code. */
export function ErrorLine({ error }: { error: ErrorData }) {
  // The host speaks English. Other languages put a gloss of the error's code first.
  const gloss = chrome.i18n.getMessage(`gloss_${error.code}`);
  const { text, view } = remedyOf(error);
  const remedy = text.split("`").map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part));
  return (
    <p class="error-line">
      {gloss && <strong>{gloss} </strong>}
      {sentence(error.message)} {remedy}
      {text && ". "}
      {view && (
        <button type="button" class="link" onClick={() => go({ view })}>
          {t("open_view", t(`view_${view}`))}
        </button>
      )}
    </p>
  );
}

/** Announces an error, if there is one. */
export function Problem({ error }: { error?: ErrorData | null }) {
  return error ? (
    <div class="problem" role="alert">
      <ErrorLine error={error} />
    </div>
  ) : null;
}
