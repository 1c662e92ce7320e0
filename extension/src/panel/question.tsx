// What a waiting run asks of the user.
import { MethodRunReply, type Question, type QuestionKind, type Reply } from "../protocol.gen";
import { Button } from "../ui/button";
import { Form } from "../ui/form";
import { describe, sentence } from "../ui/format";
import { useArmed, useAttempt, useDraft } from "../ui/hooks";
import { t } from "../ui/i18n";
import { Icon, type IconName } from "../ui/icon";
import { Problem } from "../ui/problem";
import { call } from "../ui/worker";

const icons: Record<QuestionKind, IconName> = {
  approve: "shield",
  site: "globe",
  value: "pencil",
  draft: "pencil",
  handover: "person",
};

export function QuestionCard({ run, question }: { run: string; question: Question }) {
  const { kind } = question;
  const attempt = useAttempt();
  const armed = useArmed();

  const reply = (answer: Partial<Reply>) =>
    attempt.run(() => call(MethodRunReply, { run, question: question.id, ...answer } satisfies Reply));
  const disabled = !armed || attempt.busy;
  return (
    <Form class="card question" aria-labelledby="question-title" onSubmit={({ value }) => reply({ yes: true, value })}>
      <h2 id="question-title" class="card-title">
        <span class="mark waiting">
          <Icon name={icons[kind]} />
        </span>
        {t(`ask_${kind}`)}
      </h2>
      <p>{kind === "draft" ? t(question.action?.submit ? "draft_sends" : "draft_detail") : sentence(question.text)}</p>
      <Facts question={question} />
      {kind === "value" && (
        <label class="labelled">
          {question.target?.text || t("your_answer")}
          <input
            required
            autocomplete="off"
            name="value"
            {...(question.secret ? { type: "password" } : { type: "text" })}
          />
        </label>
      )}
      {kind === "draft" && <Draft question={question} />}
      <Problem error={attempt.error} />
      <div class="buttons">
        <Button label={t(`yes_${kind}`)} look="primary" disabled={disabled} />
        {(kind === "site" || question.standing) && (
          <Button
            label={t(kind === "site" ? "always_allow" : "always_allow_here")}
            disabled={disabled}
            onClick={() => reply({ yes: true, always: true })}
          />
        )}
        {(kind === "approve" || kind === "site" || kind === "draft") && (
          <Button label={t("decline")} onClick={() => reply({})} />
        )}
      </div>
    </Form>
  );
}

/** The user's edits outlast a look at another view, and a closed panel. */
function Draft({ question: { id, draft, target } }: { question: Question }) {
  const [text, setText] = useDraft(`draft-${id}`, draft);
  return (
    <label class="labelled">
      {target?.text || t("your_answer")}
      <textarea required name="value" value={text} onInput={(event) => setText(event.currentTarget.value)} />
    </label>
  );
}

/** The exact action, site and values, none of them shortened. */
function Facts({ question: { kind, action, target, site, values } }: { question: Question }) {
  if (kind !== "approve" && kind !== "site") return null;
  const facts = [
    ["fact_action", [action && describe(action, target)]],
    ["fact_near", [target?.nearby_text]],
    ["fact_site", [site]],
    ["fact_values", values ?? []],
  ] as const;
  return (
    <dl class="facts">
      {facts
        .filter(([, lines]) => lines.some(Boolean))
        .map(([title, lines]) => (
          <div key={title}>
            <dt>{t(title)}</dt>
            {lines.map((line, index) => (
              <dd key={index}>{line}</dd>
            ))}
          </div>
        ))}
    </dl>
  );
}
