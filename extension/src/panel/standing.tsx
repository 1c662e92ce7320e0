// The facts and preferences that the user keeps for later tasks.
import { useState } from "preact/hooks";
import { type Instruction, type InstructionChange, MethodStandingList, MethodStandingSet } from "../protocol.gen";
import { Button } from "../ui/button";
import { Form } from "../ui/form";
import { site } from "../ui/format";
import { useAttempt, useLoaded } from "../ui/hooks";
import { t } from "../ui/i18n";
import { Problem } from "../ui/problem";
import { activeTab, call } from "../ui/worker";
import { View, type ViewProps } from "./view";

export function StandingView({ board }: ViewProps) {
  const { value, error, reload } = useLoaded(() => call<Instruction[]>(MethodStandingList), board.linked);
  const attempt = useAttempt();
  const [editing, setEditing] = useState<Instruction>();
  const change = (wanted: InstructionChange) =>
    call(MethodStandingSet, wanted)
      .then(() => setEditing(undefined))
      .finally(reload);
  return (
    <View name="standing">
      <p class="muted">{t("standing_detail")}</p>
      <Problem error={error ?? attempt.error} />
      {!!value?.length && (
        <ul class="stack instructions">
          {value.map((one) => (
            <li key={`${one.site} ${one.text}`} class="spread">
              <span class="lines">
                {one.text}
                <span class="meta">{one.site ?? t("all_sites")}</span>
              </span>
              <Button label={t("edit", one.text)} icon="pencil" look="bare" onClick={() => setEditing(one)} />
              <Button
                label={t("remove", one.text)}
                icon="cross"
                look="bare"
                onClick={() => attempt.run(() => change({ old: one }))}
              />
            </li>
          ))}
        </ul>
      )}
      {value && (
        <InstructionForm
          key={JSON.stringify(editing)}
          old={editing}
          onChange={change}
          onCancel={() => setEditing(undefined)}
        />
      )}
    </View>
  );
}

interface FormProps {
  /** The instruction to edit. Without it, the form adds one. */
  old?: Instruction;
  onChange(change: InstructionChange): Promise<unknown>;
  onCancel(): void;
}

function InstructionForm({ old, onChange, onCancel }: FormProps) {
  const attempt = useAttempt();
  const [where, setWhere] = useState(old?.site ?? "");
  const save = ({ text = "" }, form: HTMLFormElement) =>
    attempt.run(async () => {
      await onChange({ old, new: { text, site: where } });
      form.reset();
      setWhere("");
    });
  const here = async () => {
    const url = (await activeTab())?.url;
    if (url?.startsWith("http")) setWhere(site(url));
  };
  return (
    <Form class="card" onSubmit={save}>
      <label class="labelled">
        {t("instruction")}
        <textarea
          ref={old && focusOnce}
          name="text"
          required
          placeholder={t("instruction_example")}
          defaultValue={old?.text}
        />
      </label>
      <div class="spread ends">
        <label class="labelled">
          {t("fact_site")}
          <input
            name="site"
            spellcheck={false}
            placeholder={t("all_sites")}
            value={where}
            onInput={(event) => setWhere(event.currentTarget.value)}
          />
        </label>
        <Button label={t("this_site")} onClick={here} />
      </div>
      <Problem error={attempt.error} />
      <div class="buttons">
        <Button label={t(old ? "save" : "add")} look="primary" />
        {old && <Button label={t("cancel")} onClick={onCancel} />}
      </div>
    </Form>
  );
}

function focusOnce(field: HTMLElement | null): void {
  field?.focus();
}
