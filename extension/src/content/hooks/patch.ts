/** Aborts when the hooks are released. */
export const lifetime = new AbortController();

/** Replaces a property until the hooks are released. */
export function patch<Owner, Key extends keyof Owner>(
  owner: Owner,
  key: Key,
  wrap: (original: Owner[Key]) => unknown,
): void {
  const original = owner[key];
  const replacement = wrap(original) as Owner[Key];
  owner[key] = replacement;
  lifetime.signal.addEventListener("abort", () => {
    // The page may have wrapped the hook in its turn, and must keep its wrapper.
    if (owner[key] === replacement) owner[key] = original;
  });
}

let driving = true;

/** Whether Passo, rather than the user, was the last to touch the page. */
export function isDriving(): boolean {
  return driving && !lifetime.signal.aborted;
}

export function setDriving(value: boolean): void {
  driving = value;
}
