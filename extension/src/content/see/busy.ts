/** Says whether the page shows that it is loading something. */
import { area, overlap } from "./geometry";
import type { Item } from "./item";
import type { Scene } from "./scene";

const WAITING: Record<string, string> = {
  en: "loading|please wait|saving|sending|searching|processing|submitting",
  pt: "carregando|a carregar|aguarde|salvando|enviando|processando",
  es: "cargando|espere|guardando|buscando|procesando",
  de: "lädt|wird geladen|laden|bitte warten|wird gesendet|wird gespeichert",
  fr: "chargement|veuillez patienter|envoi|enregistrement",
};
const WAITING_TEXT = new RegExp(
  `^(${Object.values(WAITING).join("|")})(?!\\p{L}).{0,40}(…|\\.\\.\\.)$|^loading$`,
  "iu",
);
const MARKED = "[aria-busy=true], progress:indeterminate, [role=progressbar]:not([aria-valuenow])";

export function isBusy(scene: Scene, items: Item[]): boolean {
  const inView = (element: Element | null | undefined) => {
    const part = scene.part(element);
    return part?.visible === true && area(overlap(part.rect, scene.viewport)) > 0;
  };
  if (document.readyState === "loading" || [...document.querySelectorAll(MARKED)].some(inView)) return true;
  if (items.some((item) => item.role !== "link" && WAITING_TEXT.test(item.text) && inView(item.part.element)))
    return true;
  return document.getAnimations().some((animation) => {
    const { effect } = animation;
    if (!(effect instanceof KeyframeEffect) || effect.getTiming().iterations !== Infinity) return false;
    const names = `${effect.target?.getAttribute("class")} ${animation instanceof CSSAnimation ? animation.animationName : ""}`;
    return /spin|load|skeleton|shimmer/i.test(names) && inView(effect.target);
  });
}
