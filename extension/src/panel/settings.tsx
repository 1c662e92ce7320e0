// The few settings that a person would change. The rest are in the settings file.
import { useEffect, useRef, useState } from "preact/hooks";
import { MethodAtlasClear, MethodSettingsGet, MethodSettingsSet, type Readiness, type Settings } from "../protocol.gen";
import { Button, DeleteButton } from "../ui/button";
import { Form } from "../ui/form";
import { useAttempt, useLoaded } from "../ui/hooks";
import { t } from "../ui/i18n";
import { Problem } from "../ui/problem";
import { call } from "../ui/worker";
import { Setting } from "./setting";
import { Setup } from "./setup";
import { Shortcut } from "./shortcut";
import { View, type ViewProps } from "./view";

export function SettingsView({ board, readiness }: ViewProps) {
  // The readiness waits for the model server, and these must be at hand when that hangs.
  const stored = useLoaded(() => call<Readiness>(MethodSettingsGet), readiness.value ?? readiness.error);
  const saved = () => {
    stored.reload();
    readiness.reload();
  };
  return (
    <View name="settings">
      <Setup board={board} readiness={readiness} />
      {stored.value && (
        <>
          {stored.value.crowded && <p class="notice">{t("crowded", stored.value.settings.planner)}</p>}
          <SettingsForm stored={stored.value} onSaved={saved} />
          <datalist id="models">
            {readiness.value?.installed?.map((model) => (
              <option key={model} value={model} />
            ))}
          </datalist>
          <Atlas />
        </>
      )}
      <Shortcut />
      <p class="meta">Passo {chrome.runtime.getManifest().version}</p>
    </View>
  );
}

/** Saves only what was edited, so that it never writes back what was changed elsewhere meanwhile. */
function SettingsForm({ stored: { settings, fixed = [] }, onSaved }: { stored: Readiness; onSaved(): void }) {
  const attempt = useAttempt();
  const [edits, setEdits] = useState<Partial<Settings>>({});
  const [saved, setSaved] = useState(false);
  const names = Object.keys(settings) as (keyof Settings)[];
  const known = useRef(settings);
  useEffect(() => {
    const changed: string[] = names.filter((name) => settings[name] !== known.current[name]);
    known.current = settings;
    setEdits((all) => Object.fromEntries(Object.entries(all).filter(([name]) => !changed.includes(name))));
  }, [settings]);

  const save = async () => {
    await call(MethodSettingsSet, edits);
    setSaved(true);
    onSaved();
  };
  return (
    <Form class="settings" onSubmit={() => attempt.run(save)}>
      {names.map((name) => (
        <Setting
          key={name}
          name={name}
          value={edits[name] ?? settings[name]}
          fixed={fixed.includes(name)}
          onValue={(value) => {
            setEdits({ ...edits, [name]: value });
            setSaved(false);
          }}
        />
      ))}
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

function Atlas() {
  const attempt = useAttempt();
  const [erased, setErased] = useState(false);
  const erase = () => attempt.run(() => call(MethodAtlasClear).then(() => setErased(true)));
  return (
    <section class="card atlas">
      <p class="meta" role="status">
        {t(erased ? "atlas_erased" : "atlas_detail")}
      </p>
      <Problem error={attempt.error} />
      <div class="buttons">
        <DeleteButton label={t("atlas_erase")} onDelete={erase} />
      </div>
    </section>
  );
}
