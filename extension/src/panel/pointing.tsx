// Other open tabs that the next task may read.
import { useEffect, useState } from "preact/hooks";
import { Button } from "../ui/button";
import { site } from "../ui/format";
import { useLoaded } from "../ui/hooks";
import { t } from "../ui/i18n";
import { activeTab } from "../ui/worker";

export interface OpenTab {
  id: number;
  title: string;
  url: string;
}

async function otherTabs(): Promise<OpenTab[]> {
  const [tabs, active] = await Promise.all([chrome.tabs.query({ url: ["http://*/*", "https://*/*"] }), activeTab()]);
  return tabs.flatMap(({ id, title, url = "" }) => (id && id !== active?.id ? { id, title: title || url, url } : []));
}

export interface Pointing {
  tabs: OpenTab[];
  chosen: OpenTab[];
  choose(tabs: OpenTab[]): void;
}

/** A choice lapses when its tab closes or leaves the site, since it is also leave to read that site. */
export function usePointing(): Pointing {
  const { value: tabs = [], reload } = useLoaded(otherTabs);
  const [picked, choose] = useState<OpenTab[]>([]);
  useEffect(() => {
    const events = [chrome.tabs.onUpdated, chrome.tabs.onRemoved, chrome.tabs.onActivated];
    for (const event of events) event.addListener(reload);
    return () => {
      for (const event of events) event.removeListener(reload);
    };
  }, []);
  const chosen = tabs.filter((tab) => picked.some(({ id, url }) => id === tab.id && site(url) === site(tab.url)));
  return { tabs, chosen, choose };
}

export function TabPicker({ pointing: { tabs, chosen, choose }, open }: { pointing: Pointing; open: boolean }) {
  const without = (tab: OpenTab) => chosen.filter(({ id }) => id !== tab.id);
  if (!open) {
    return chosen.length ? (
      <ul class="buttons chips" aria-label={t("pointed_tabs")}>
        {chosen.map((tab) => (
          <li key={tab.id}>
            <span class="clip">{tab.title}</span>
            <Button label={t("remove", tab.title)} icon="cross" look="bare" onClick={() => choose(without(tab))} />
          </li>
        ))}
      </ul>
    ) : null;
  }
  return (
    <fieldset class="choices tab-picker">
      <legend class="meta">{t(tabs.length ? "pointed_tabs" : "no_other_tabs")}</legend>
      {tabs.map((tab) => (
        <label key={tab.id} class="choice">
          <input
            type="checkbox"
            checked={chosen.includes(tab)}
            onChange={(event) => choose(event.currentTarget.checked ? [...chosen, tab] : without(tab))}
          />
          <span class="lines">
            <span class="clip">{tab.title}</span>
            <span class="meta clip">{site(tab.url)}</span>
          </span>
        </label>
      ))}
    </fieldset>
  );
}
