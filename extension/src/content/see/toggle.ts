/** Recognises switches, stars, checkboxes and radio cards that are drawn from plain elements. */
import { centre, height, width } from "./geometry";
import { iconSized } from "./icon";
import { ending, isOn, wordsOf } from "./marks";
import type { Part } from "./scene";
import { hasWords, piecesOf, textOf } from "./text";

export interface Toggle {
  readonly role: "switch" | "checkbox" | "radio" | "button";
  readonly checked: boolean;
}

export const SWITCH = ending("(toggle|switch)( (track|control|btn|button))?");
const BOX = ending("(check ?box|radio)( (item|option|card|row|btn|button|label|circle|dot|indicator|box|custom))?");
const CHOICE = ending("(option|choice)( card)?");
const STAR = ending("(star|bookmark|favou?rite|fav|important|flag|pin|heart)( (btn|button|toggle|icon))?");
const NATIVE = "input, select, textarea, button, a[href]";

/** What kind of toggle a clickable part is, and its state. */
export function toggleOf(part: Part): Toggle | undefined {
  if (part.element.querySelector(NATIVE)) return undefined;
  const text = textOf(part);
  if (!hasWords(text) || /^(on|off)$/i.test(text)) {
    const toggle = switchOf(part) ?? starOf(part, text);
    if (toggle) return toggle;
  }
  const box = BOX.test(part.words) ? part : indicatorOf(part);
  if (box) {
    const checked = [part, box, ...part.parts].some(saysOn) || /[✓✔☑]/.test(text);
    return { role: box.words.includes("radio") ? "radio" : "checkbox", checked };
  }
  if (!CHOICE.test(part.words) || part.parent?.position === "absolute") return undefined;
  const chosen = part.parent?.parts.filter((other) => CHOICE.test(other.words) && isOn(other.words));
  return chosen?.length === 1 ? { role: "radio", checked: chosen[0] === part } : undefined;
}

function saysOn(part: Part): boolean {
  const stated = ["data-state", "data-checked", "data-on", "data-enabled"].map((name) => part.attribute(name));
  return isOn(part.words) || stated.some((value) => value !== null && /^(|true|on|checked)$/.test(value));
}

/** The drawn box or dot of an entry with a title and at most a description. In a longer record it is a control of its own. */
function indicatorOf(part: Part): Part | undefined {
  const box = part.parts.find((child) => BOX.test(child.words) && iconSized(child));
  if (!box || box.attributes.some((name) => /^(onclick|data-action|role)$/.test(name))) return undefined;
  return piecesOf(part).filter((piece) => hasWords(piece.text)).length <= 2 ? box : undefined;
}

export function isPill({ rect }: Part): boolean {
  const [long, short] = [width(rect), height(rect)];
  return short >= 10 && short <= 44 && long >= short * 1.4 && long <= short * 2.8;
}

function switchOf(part: Part): Toggle | undefined {
  const family = [part, ...part.parts, ...part.parts.flatMap((child) => child.parts)];
  const track = family.findLast((one) => isPill(one) && Number.parseFloat(one.css("border-top-left-radius")) >= 5);
  if (!track) return undefined;
  const knob = family.find(
    (one) =>
      one.background[3] > 0 &&
      Math.abs(width(one.rect) - height(one.rect)) <= 2 &&
      height(one.rect) >= height(track.rect) / 2 &&
      Math.abs(centre(one.rect)[1] - centre(track.rect)[1]) <= 4,
  );
  const drawn = track.background[3] > 0 && !part.element.querySelector("svg, img, i");
  if (!knob && !(drawn && family.some((one) => SWITCH.test(one.words)))) return undefined;
  // A knob that is still sliding is no witness.
  const atEnd = knob?.element.getAnimations().length === 0 && centre(knob.rect)[0] > centre(track.rect)[0];
  return { role: "switch", checked: family.some(saysOn) || atEnd !== (atEnd && part.style.direction === "rtl") };
}

function starOf(part: Part, glyph: string): Toggle | undefined {
  const icon = part.element.firstElementChild;
  const inner = icon ? wordsOf(icon) : "";
  if (!(STAR.test(part.words) || STAR.test(inner) || /^[★☆]$/.test(glyph)) || !iconSized(part)) return undefined;
  const undoes = /^(un|remove)/i.test(part.attribute("title") ?? part.attribute("aria-label") ?? "");
  // Many pages draw a grey ★ for "off", so a solid one counts only in colour.
  const [r, g, b] = part.scene.colour((part.parts[0] ?? part).css("color"));
  const lit = glyph === "★" && Math.max(r, g, b) - Math.min(r, g, b) > 80 && part.opacity > 0.6;
  return { role: "button", checked: saysOn(part) || isOn(inner) || undoes || lit };
}
