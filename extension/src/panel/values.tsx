import type { Param } from "../protocol.gen";
import { t } from "../ui/i18n";

/** A field for each of a routine's parameters, under the parameter's name. `values` take the place of defaults. */
export function Values({ params = [], values }: { params?: Param[]; values?: Record<string, string> | null }) {
  return params.map(({ name, default: usual, file }) => (
    <label key={name} class="labelled">
      {name.replaceAll("_", " ")}
      <input
        name={name}
        autocomplete="off"
        defaultValue={values?.[name] ?? usual}
        placeholder={file ? t("file_path") : undefined}
      />
    </label>
  ));
}
