/** Reads the words in class names, which are all that a widget drawn from plain elements says about itself. */

const known = new Map<string, string>();
const MAX_KNOWN = 5000;

/** Splits names such as "navItem is-active" into words: "nav item , is active". Utility variants are left out. */
export function split(names: string): string {
  let words = known.get(names);
  if (words === undefined) {
    words = names
      .split(/\s+/)
      .filter((name) => name && !name.includes(":"))
      .join(" , ")
      .replace(/([a-z])([A-Z])/g, "$1 $2")
      .replace(/[-_]+/g, " ")
      .toLowerCase();
    if (known.size >= MAX_KNOWN) known.clear();
    known.set(names, words);
  }
  return words;
}

export function wordsOf(element: Element): string {
  return split(element.getAttribute("class") ?? "");
}

/** A pattern for split words: some class name ends in one of the alternatives. */
export function ending(alternatives: string): RegExp {
  return new RegExp(`(?:^| )(?<!(?:not|no|un|in|has) )(?:${alternatives})(?: ,|$)`);
}

const ON = ending(
  "on|active|checked|selected|current|enabled|marked|filled|fill|starred|bookmarked|pinned|liked|flagged|favou?rited",
);

/** Whether split words say that something is chosen or switched on. */
export function isOn(words: string): boolean {
  return ON.test(words);
}
