// The sites that tasks may use without asking, and those that they may never use.
import { MethodSitesList, MethodSitesSet, type SiteChange, type Sites } from "../protocol.gen";
import { Button } from "../ui/button";
import { Form } from "../ui/form";
import { useAttempt, useLoaded } from "../ui/hooks";
import { t } from "../ui/i18n";
import { Problem } from "../ui/problem";
import { call } from "../ui/worker";
import { Approvals } from "./approvals";
import { View, type ViewProps } from "./view";

export function SitesView({ board }: ViewProps) {
  const { value, error, reload } = useLoaded(() => call<Sites>(MethodSitesList), board.linked);
  return (
    <View name="sites">
      <Problem error={error} />
      {value && (
        <>
          <p class="muted">{t("sites_detail")}</p>
          <SiteList rule="allow" sites={value.allow} onChange={reload} />
          <SiteList rule="deny" sites={value.deny} onChange={reload} />
          <Approvals />
        </>
      )}
    </View>
  );
}

function SiteList({ rule, sites = [], onChange }: { rule: keyof Sites; sites?: string[]; onChange(): void }) {
  const attempt = useAttempt();
  const set = (change: SiteChange) => call(MethodSitesSet, change).then(onChange);
  const add = ({ site = "" }, form: HTMLFormElement) => attempt.run(() => set({ site, rule }).then(() => form.reset()));
  return (
    <section class={`card sites ${rule}`}>
      <h2 class="card-title">{t(`sites_${rule}`)}</h2>
      {sites.length > 0 && (
        <ul>
          {sites.map((site) => (
            <li key={site} class="spread">
              {site}
              <Button
                label={t("remove", site)}
                icon="cross"
                look="bare"
                onClick={() => attempt.run(() => set({ site, rule: "ask" }))}
              />
            </li>
          ))}
        </ul>
      )}
      <Form class="spread" onSubmit={add}>
        <input name="site" required spellcheck={false} aria-label={t(`sites_${rule}`)} placeholder="example.com" />
        <Button label={t("add")} />
      </Form>
      <Problem error={attempt.error} />
    </section>
  );
}
