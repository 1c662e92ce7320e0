/** Decides whether a person can read a piece of text. */
import { blend, type Colour, distinct } from "./colour";
import { area, centre, height, holds, overlap, type Rect } from "./geometry";
import { Part, type Piece, type Scene, shows } from "./scene";

/** The smallest font, in pixels, that counts as text. */
const MIN_FONT = 5;
/** The lowest line, in pixels, that can be read; a transform can shrink any font. */
const MIN_LINE = 4;
const PICTURES = new Set(["img", "video", "canvas", "svg", "picture", "iframe"]);
/** How many painted elements are searched for one that lies behind a text. */
const MAX_BACKDROPS = 1000;
const MAX_LIDS = 20;

const backdrops = new WeakMap<Scene, Part[]>();

/** White space counts as legible, so that words stay apart. */
export function legible({ rect, parent }: Piece): boolean {
  if (!parent) return true;
  if (parent.words && isLigature(parent)) return false;
  if (!parent.painted || height(rect) < MIN_LINE || !shows(rect, parent.inner)) return false;
  const lids = lidsOver(parent);
  if (lids.length > 0 && lids.some((lid) => area(overlap(lid, rect)) >= 0.9 * area(rect))) return false;
  parent.readable ??= Number.parseFloat(parent.css("font-size")) >= MIN_FONT && standsOut(parent, rect);
  return parent.readable;
}

/** An icon font draws a word such as "shopping_cart" as a picture. */
export function isLigature(part: Part): boolean {
  if (!/icon|symbol/.test(part.words) || part.parts.length > 0) return false;
  return (
    /material (icons|symbols)|mat icon|google symbols/.test(part.words) ||
    /icons|symbols/i.test(part.css("font-family").split(",")[0] ?? "")
  );
}

const NO_LIDS: readonly Rect[] = [];

/** The empty, opaque boxes that are painted over a part's text. One over the whole page is an overlay, not a lid. */
function lidsOver(part: Part): readonly Rect[] {
  if (part.lids) return part.lids;
  let lids = part.parent && part.tag !== "body" ? lidsOver(part.parent) : undefined;
  if (lids?.length && isRaised(part)) lids = NO_LIDS;
  for (const child of lids ? part.children : []) {
    if (!(child instanceof Part) || child.position !== "absolute" || child.opacity < 1 || !child.painted) continue;
    if (child.background[3] < 1 || child.children.length > 0 || Number(child.style.zIndex) < 0) continue;
    if (lids && lids.length < MAX_LIDS) lids = [...lids, overlap(child.rect, child.clip)];
  }
  part.lids = lids ?? NO_LIDS;
  return part.lids;
}

/** Whether a part may be painted later than its positioned siblings. */
function isRaised({ position, style }: Part): boolean {
  if (Number(style.zIndex) < 0) return false;
  const effects = [style.transform, style.filter, style.translate].some((value) => value !== "none");
  return (
    position !== "static" || style.zIndex !== "auto" || effects || style.opacity !== "1" || style.isolation !== "auto"
  );
}

function standsOut(part: Part, rect: Rect): boolean {
  const { scene, tag } = part;
  const ink = scene.colour(part.css(tag === "text" || tag === "tspan" ? "fill" : "-webkit-text-fill-color"));
  const ground = groundOf(part);
  if (part.opacity === 1 && scene.contrasts.get(ink) === ground) return true;
  if (!distinct(blend(ink, ground, part.opacity), ground)) return hasOtherGround(part, rect, ink);
  scene.contrasts.set(ink, ground);
  return true;
}

/** The ancestors' colours are not the whole ground: white text often lies on a picture. */
function hasOtherGround(part: Part, rect: Rect, ink: Colour): boolean {
  const { style, scene } = part;
  const against = (ground: Colour) => distinct(blend(ink, ground, part.opacity), ground);
  if (ink[3] < 0.1) return Boolean(part.closest((p) => p.style.backgroundClip === "text"));
  if (style.textShadow !== "none" || Number.parseFloat(style.webkitTextStrokeWidth) > 0) return true;

  const base = part.closest((p) => p.background[3] === 1 || !p.parent);
  const decorated = (p: Part) =>
    p.style.backgroundImage !== "none" ||
    ["::before", "::after"].some((pseudo) => {
      const drawn = getComputedStyle(p.element, pseudo);
      if (drawn.content === "none" || drawn.position !== "absolute") return false;
      return drawn.backgroundImage !== "none" || against(blend(scene.colour(drawn.backgroundColor), groundOf(p)));
    });
  for (let p: Part | undefined = part; p; p = p === base ? undefined : p.parent) if (decorated(p)) return true;
  return backdropsOf(scene).some(
    (other) =>
      holds(other.rect, centre(rect)) &&
      base?.contains(other) &&
      !other.contains(part) &&
      !liesOver(other, part) &&
      (isPicture(other) || against(groundOf(other))),
  );
}

/** A dialog's veil darkens hidden text without revealing it. */
function liesOver(other: Part, part: Part): boolean {
  const raised = other.closest((p) => p.contains(part) || p.position === "fixed" || Number(p.style.zIndex) > 1);
  return raised !== undefined && !raised.contains(part) && !(Number(raised.style.zIndex) < 0);
}

function isPicture(part: Part): boolean {
  return PICTURES.has(part.tag) || part.style.backgroundImage !== "none";
}

function backdropsOf(scene: Scene): Part[] {
  let found = backdrops.get(scene);
  if (!found) {
    found = scene.all
      .filter((part) => part.painted && (part.background[3] > 0 || isPicture(part)))
      .slice(0, MAX_BACKDROPS);
    backdrops.set(scene, found);
  }
  return found;
}

/** The colour that a part and its ancestors paint behind its content. */
export function groundOf(part: Part): Colour {
  part.ground ??= blend(part.background, part.parent ? groundOf(part.parent) : canvasColour(part));
  return part.ground;
}

function canvasColour(root: Part): Colour {
  const scheme =
    root.style.colorScheme + (document.querySelector("meta[name=color-scheme]")?.getAttribute("content") ?? "");
  const dark =
    scheme.includes("dark") && (!scheme.includes("light") || matchMedia("(prefers-color-scheme: dark)").matches);
  return dark ? [18, 18, 18, 1] : [255, 255, 255, 1];
}
