import { useLoaded } from "../ui/hooks";
import { t } from "../ui/i18n";

/** The keys that open the popup. The browser gives none if it or another extension has those that the manifest suggests. */
export function Shortcut() {
  const { value, reload } = useLoaded(() => chrome.commands.getAll());
  if (!value) return null;
  const keys = value.find(({ name }) => name === "_execute_action")?.shortcut;
  const change = async () => {
    await chrome.tabs.create({ url: "chrome://extensions/shortcuts" });
    addEventListener("focus", reload, { once: true });
  };
  return (
    <p class="meta shortcut">
      {keys ? t("shortcut", keys) : t("no_shortcut")}{" "}
      <button type="button" class="link" onClick={change}>
        {t(keys ? "change_shortcut" : "set_shortcut")}
      </button>
    </p>
  );
}
