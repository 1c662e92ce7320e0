// The host writes its remedies for the command line. These take their place in the panel.
import type { Error as ErrorData } from "../protocol.gen";
import { type Key, t } from "./i18n";
import type { ViewName } from "./relay";

/** Commands, flags and settings, whose names are as fixed as an error's code. */
const counterparts: [names: RegExp, remedy: Key, view?: ViewName][] = [
  [/`passo sites/, "remedy_sites", "sites"],
  [/`passo (routines|run|save|schedule)/, "remedy_routines", "routines"],
  [/`passo history/, "remedy_history", "history"],
  [/\bmax_steps\b/, "remedy_steps", "settings"],
  [/`ollama pull|--(planner|executor|embedder)\b/, "remedy_models", "settings"],
  [/--file\b/, "remedy_file"],
  [/--yes\b/, "remedy_approval"],
  [/--set\b/, "remedy_values", "routines"],
  [/`passo open|--(here|url)\b/, "remedy_page"],
];

/** What to do about an error from here, and the tab to do it in. Advice to use any other flag is left out. */
export function remedyOf({ message, remedy = "" }: ErrorData): { text: string; view?: ViewName } {
  const [, key, view] = counterparts.find(([names]) => names.test(remedy || message)) ?? [];
  if (key) return { text: t(key), view };
  return { text: /(^|\s)--[a-z]/.test(remedy.replace(/`.*?`/g, "")) ? "" : remedy };
}
