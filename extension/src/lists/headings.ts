/** Says under which headings records stand. */
import type { Part, Scene } from "../content/see/scene";
import { textOf } from "../content/see/text";
import { isHeading } from "./text";

function levelOf(heading: Part): number {
  if (heading.tag === "caption") return 7;
  return Number(heading.attribute("aria-level") ?? heading.tag.slice(1)) || 2;
}

export class Headings {
  private readonly all: Part[] = [];
  /** How many headings come before each part. */
  private readonly before = new Map<Part, number>();

  constructor(scene: Scene) {
    for (const part of scene.all) {
      this.before.set(part, this.all.length);
      if ((isHeading(part) || part.tag === "caption") && part.visible) this.all.push(part);
    }
  }

  /** The last heading before a part. */
  over(part: Part): Part | undefined {
    return this.all[(this.before.get(part) ?? 0) - 1];
  }

  /** The heading over a whole run, and that over each of its records. A record's own title is neither. */
  of(run: Part[]): { heading: string; sections: string[] } {
    const records = new Set(run);
    let last: Part | undefined;
    const overs = run.map((part) => {
      const over = this.over(part);
      if (!over?.closest((outer) => records.has(outer))) last = over;
      return last;
    });
    const distinct = [...new Set(overs)].filter((over) => over !== undefined);
    const texts = new Map<Part | undefined, string>(distinct.map((over) => [over, textOf(over)]));
    const level = Math.min(...distinct.slice(1).map(levelOf));
    const earlier = this.all.slice(0, this.before.get(run[0] as Part));
    return {
      heading: textOf(earlier.findLast((heading) => levelOf(heading) < level)),
      sections: overs.map((over) => texts.get(over) ?? ""),
    };
  }
}
