// Chrome may freeze a hidden page, but spares one that holds a web lock.
let release: (() => void) | undefined;

export function stayAwake(): void {
  if (release || !isSecureContext) return;
  const { promise, resolve } = Promise.withResolvers<void>();
  release = resolve;
  navigator.locks.request("passo", { mode: "shared" }, () => promise).catch(() => {}); // A sandboxed frame has none.
  // A held lock would also keep the page out of the cache that Back uses.
  addEventListener("beforeunload", letSleep);
}

export function letSleep(): void {
  removeEventListener("beforeunload", letSleep);
  release?.();
  release = undefined;
}
