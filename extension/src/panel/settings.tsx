// The few settings that a person would change. The rest are in the settings file.
import { useState } from "preact/hooks";
import { MethodSettingsSet, type Readiness, type Settings } from "../protocol.gen";
import { Button } from "../ui/button";
import { Form } from "../ui/form";
import { useAttempt } from "../ui/hooks";
import { t } from "../ui/i18n";
import { Problem } from "../ui/problem";
import { call } from "../ui/worker";
import { Setup } from "./setup";
import { View, type ViewProps } from "./view";

export function SettingsView({ board, readiness }: ViewProps) {
  return (
    <View name="settings">
      <Setup board={board} readiness={readiness} />
      {readiness.value && <SettingsForm readiness={readiness.value} onSaved={readiness.reload} />}
      <p class="meta">Passo {chrome.runtime.getManifest().version}</p>
    </View>
  );
}

function SettingsForm({ readiness, onSaved }: { readiness: Readiness; onSaved(): void }) {
  const attempt = useAttempt();
  const [edits, setEdits] = useState<Partial<Settings>>({});
  const [saved, setSaved] = useState(false);
  const settings = { ...readiness.settings, ...edits };
  const save = async () => {
    await call(MethodSettingsSet, settings);
    setSaved(true);
    onSaved();
  };
  return (
    <Form class="settings" onSubmit={() => attempt.run(save)}>
      {(Object.keys(settings) as (keyof Settings)[]).map((name) => (
        <Setting
          key={name}
          name={name}
          value={settings[name]}
          fixed={readiness.fixed?.includes(name) ?? false}
          onValue={(value) => {
            setEdits({ ...edits, [name]: value });
            setSaved(false);
          }}
        />
      ))}
      <datalist id="models">
        {readiness.installed?.map((model) => (
          <option key={model} value={model} />
        ))}
      </datalist>
      <Problem error={attempt.error} />
      <div class="spread">
        <Button label={t("save")} look="primary" />
        <span class="muted" role="status">
          {saved && t("settings_saved")}
        </span>
      </div>
    </Form>
  );
}

interface SettingProps {
  name: keyof Settings;
  value: string | number | boolean;
  fixed: boolean;
  onValue(value: string | number | boolean): void;
}

/** A setting's control follows from the type of its value. */
function Setting({ name, value, fixed, onValue }: SettingProps) {
  const shared = { name, disabled: fixed, "aria-describedby": `${name}-help` };
  const title = t(`setting_${name}`);
  return (
    <div>
      {typeof value === "boolean" ? (
        <label class="switch">
          <input
            {...shared}
            type="checkbox"
            checked={value}
            onChange={(event) => onValue(event.currentTarget.checked)}
          />
          {title}
        </label>
      ) : typeof value === "number" ? (
        <label class="labelled">
          {title}
          <input
            {...shared}
            type="number"
            required
            min={0}
            defaultValue={value}
            onInput={(event) => onValue(Number(event.currentTarget.value))}
          />
        </label>
      ) : (
        <label class="labelled">
          {title}
          <input
            {...shared}
            type="text"
            list="models"
            required
            spellcheck={false}
            value={value}
            onInput={(event) => onValue(event.currentTarget.value.trim())}
          />
        </label>
      )}
      <p id={`${name}-help`} class="meta">
        {t(fixed ? "setting_fixed" : `help_${name}`)}
      </p>
    </div>
  );
}
