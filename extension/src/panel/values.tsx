import type { Param } from "../protocol.gen";
import { t } from "../ui/i18n";

/** A field for each of a routine's parameters, under the parameter's name. */
export function Values({ params = [] }: { params?: Param[] }) {
  return params.map(({ name, default: value, file }) => (
    <label key={name} class="labelled">
      {name.replaceAll("_", " ")}
      <input name={name} autocomplete="off" defaultValue={value} placeholder={file ? t("file_path") : undefined} />
    </label>
  ));
}
