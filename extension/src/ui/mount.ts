import { type ComponentChild, render } from "preact";
import { t } from "./i18n";

/** Shows a page, marked with the language that its messages are in. */
export function mount(page: ComponentChild): void {
  document.documentElement.lang = t("language");
  render(page, document.body);
}
