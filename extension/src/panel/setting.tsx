import type { Settings } from "../protocol.gen";
import { t } from "../ui/i18n";

const views = ["auto", "narrow", "wide"] as const;

interface SettingProps {
  name: keyof Settings;
  value: string | number | boolean;
  fixed: boolean;
  onValue(value: string | number | boolean): void;
}

/** A setting's control follows from the type of its value. */
export function Setting({ name, value, fixed, onValue }: SettingProps) {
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
      ) : name === "view" ? (
        <label class="labelled">
          {title}
          <select {...shared} value={value} onChange={(event) => onValue(event.currentTarget.value)}>
            {views.map((view) => (
              <option key={view} value={view}>
                {t(`width_${view}`)}
              </option>
            ))}
          </select>
        </label>
      ) : typeof value === "number" ? (
        <label class="labelled">
          {title}
          <input
            {...shared}
            type="number"
            required
            min={0}
            value={Number.isNaN(value) ? "" : value}
            onInput={(event) => onValue(event.currentTarget.valueAsNumber)}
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
