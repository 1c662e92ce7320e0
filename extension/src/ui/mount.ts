import { type ComponentChild, render } from "preact";
import { t } from "./i18n";

/** Shows a page, marked with the language that its messages are in. */
export function mount(page: ComponentChild): void {
  document.documentElement.lang = t("language");
  addEventListener("click", dropRepeat, true);
  addEventListener("keydown", dropRepeat, true);
  render(page, document.body);
}

/** A double click or a held key is one press. Its rest would reach the same button again, or whatever took its place. */
function dropRepeat(event: MouseEvent | KeyboardEvent): void {
  const repeats =
    event instanceof KeyboardEvent
      ? event.repeat && event.key === "Enter" && !event.shiftKey
      : event.detail > 1 && event.target instanceof Element && event.target.closest("button");
  if (!repeats) return;
  event.preventDefault();
  event.stopPropagation();
}
