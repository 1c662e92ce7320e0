// What the panel's views have in common.
import type { ComponentChildren } from "preact";
import type { Readiness } from "../protocol.gen";
import type { Loaded } from "../ui/hooks";
import { t } from "../ui/i18n";
import { Icon, type IconName } from "../ui/icon";
import type { Board, ViewName } from "../ui/relay";

export interface ViewProps {
  board: Board;
  readiness: Loaded<Readiness>;
}

/** A view that scrolls as a whole. The tabs above it show its name. */
export function View({ name, children }: { name: ViewName; children: ComponentChildren }) {
  return (
    <main class="scroller">
      <h1 class="spoken">{t(`view_${name}`)}</h1>
      {children}
    </main>
  );
}

/** Says what an empty list will hold. */
export function Empty({ icon, text }: { icon: IconName; text: string }) {
  return (
    <p class="welcome empty">
      <Icon name={icon} />
      {text}
    </p>
  );
}
