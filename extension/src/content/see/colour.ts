/** Red, green and blue from 0 to 255, then alpha from 0 to 1. */
export type Colour = readonly [number, number, number, number];

export const CLEAR: Colour = [0, 0, 0, 0];

/** Returns a reader of computed CSS colours that remembers its answers. */
export function colourReader(): (css: string) => Colour {
  const known = new Map<string, Colour>();
  return (css) => {
    let colour = known.get(css);
    if (!colour) {
      colour = parse(css);
      known.set(css, colour);
    }
    return colour;
  };
}

function parse(css: string): Colour {
  if (css.startsWith("rgb")) {
    const [r = 0, g = 0, b = 0, alpha = 1] = (css.match(/[\d.]+/g) ?? []).map(Number);
    return [r, g, b, alpha];
  }
  // oklch(), lab() and color() stay as they are in computed styles; a canvas converts them.
  const canvas = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  if (!canvas) return CLEAR;
  canvas.fillStyle = css;
  canvas.fillRect(0, 0, 1, 1);
  const [r = 0, g = 0, b = 0, alpha = 0] = canvas.getImageData(0, 0, 1, 1).data;
  return [r, g, b, alpha / 255];
}

/** The colour seen when top is painted over an opaque ground. */
export function blend(top: Colour, ground: Colour, opacity = 1): Colour {
  const alpha = top[3] * opacity;
  if (alpha === 0) return ground;
  if (alpha === 1) return top;
  const mix = (i: 0 | 1 | 2) => top[i] * alpha + ground[i] * (1 - alpha);
  return [mix(0), mix(1), mix(2), 1];
}

function luminance([r, g, b]: Colour): number {
  return 0.2126 * (r / 255) ** 2.2 + 0.7152 * (g / 255) ** 2.2 + 0.0722 * (b / 255) ** 2.2;
}

/** Whether a person could tell two opaque colours apart, by hue or by brightness. */
export function distinct(a: Colour, b: Colour): boolean {
  if (Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]) + Math.abs(a[2] - b[2]) > 150) return true;
  const ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
  return Math.max(ratio, 1 / ratio) >= 1.2;
}

/** Each name with the hue, in degrees, at which it ends. */
const HUES = Object.entries({
  red: 15,
  orange: 40,
  yellow: 68,
  green: 165,
  teal: 190,
  blue: 255,
  purple: 295,
  pink: 345,
});

/** The everyday name of a colour, or "none" for one that hardly shows. */
export function colourName([r, g, b, alpha]: Colour): string {
  if (alpha < 0.1) return "none";
  const most = Math.max(r, g, b);
  const chroma = most - Math.min(r, g, b);
  if (chroma < 16 || most < 40) return most > 245 ? "white" : most < 56 ? "black" : "grey";
  const sector = most === r ? (g - b) / chroma : most === g ? (b - r) / chroma + 2 : (r - g) / chroma + 4;
  const hue = (sector * 60 + 360) % 360;
  const name = HUES.find(([, end]) => hue < end)?.[0] ?? "red";
  return name === "orange" && most < 160 ? "brown" : name;
}
