/** Reads the words in class names, which are all that a widget drawn from plain elements says about itself. */

const MAX_KNOWN = 5000;

/** A page uses few class names, many times each. */
function remembering<Answer>(find: (key: string) => Answer): (key: string) => Answer {
  const known = new Map<string, Answer>();
  return (key) => {
    let answer = known.get(key);
    if (answer === undefined) {
      if (known.size >= MAX_KNOWN) known.clear();
      answer = find(key);
      known.set(key, answer);
    }
    return answer;
  };
}

/** Splits names such as "navItem is-active" into words: "nav item , is active". Utility variants are left out. */
export const split = remembering((names) =>
  names
    .split(/\s+/)
    .filter((name) => name && !name.includes(":"))
    .join(" , ")
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .replace(/[-_]+/g, " ")
    .toLowerCase(),
);

export function wordsOf(element: Element): string {
  return split(element.getAttribute("class") ?? "");
}

/** A pattern for split words: some class name ends in one of the alternatives. */
export function ending(alternatives: string): { test(words: string): boolean } {
  const pattern = new RegExp(`(?:^| )(?<!(?:not|no|un|in|has) )(?:${alternatives})(?: ,|$)`);
  return { test: remembering((words) => pattern.test(words)) };
}

const ON = ending(
  "on|active|checked|selected|current|enabled|marked|filled|fill|starred|bookmarked|pinned|liked|flagged|favou?rited",
);

/** Whether split words say that something is chosen or switched on. */
export function isOn(words: string): boolean {
  return ON.test(words);
}
