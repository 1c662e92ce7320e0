// Catches text that comes and goes while an action settles, such as a brief toast.
import { read } from "../see";
import { Scene } from "../see/scene";
import { hasWords, textOf } from "../see/text";
import { lineage } from "./dom";

const maxText = 300;
const maxWatched = 60;
const maxGlimpses = 3;
const announced =
  "output, [aria-live], [role=status], [role=alert], [class*=toast i], [class*=snack i], [class*=flash i], [class*=notif i]";

export class Glimpses {
  /** What the page showed before the action's last input. */
  private known = flat(read());
  private readonly watched = new Set<Element>();
  /** Each new text, with the place that it had in the flow of the page, if it had one. */
  private readonly seen = new Map<string, Element | null>();

  /** What shows now was a step on the way, such as an open list, and no outcome. */
  restart(): void {
    this.known += ` ${flat(read())}`;
    this.watched.clear();
    this.seen.clear();
  }

  watch(element: Element): void {
    if (this.watched.size < maxWatched || element.matches(announced)) this.watched.add(element);
  }

  look(): void {
    if (!this.watched.size) return;
    const scene = new Scene();
    for (const element of this.watched) {
      const { length } = element.textContent.trim();
      const text = length > 0 && length <= maxText ? textOf(scene.part(element)) : undefined;
      if (text === "" && element.isConnected) continue; // It may yet fade in.
      this.watched.delete(element);
      if (!text || !hasWords(text) || this.known.includes(flat(text))) continue;
      this.seen.set(text, lineage(element).slice(0, 4).some(isApart) ? null : element.parentElement);
    }
  }

  /** The texts that have gone again. */
  gone(): string[] {
    if (!this.seen.size) return [];
    const now = flat(read());
    const scene = new Scene();
    const hasWord = (page: string) => (word: string) => page.includes(word);
    const isOld = (text: string, page: string) => flat(text).split(" ").every(hasWord(page));
    const texts = [...this.seen].flatMap(([text, place]) => {
      // "No results" that gave way to results only held their place.
      const gaveWay = place && !(place.isConnected && isOld(textOf(scene.part(place)), this.known));
      return gaveWay || now.includes(flat(text)) || (isOld(text, now) && place) ? [] : [text];
    });
    return texts.filter((text) => !texts.some((other) => other !== text && other.includes(text))).slice(-maxGlimpses);
  }
}

function isApart(element: Element): boolean {
  return element.matches(announced) || /fixed|absolute/.test(getComputedStyle(element).position);
}

function flat(text: string): string {
  return text.replace(/\s+/g, " ");
}
