// An injection that follows a page's arrival often comes after its first scripts,
// too late for their requests and dialogs. A registered script comes first, but
// Chrome cannot limit one to a tab. So it is registered for one origin and for
// one action, and takes itself off any page that no content script claims.

/** Hooks the pages of an origin as they start. Resolves to what undoes that. */
export async function hookEarly(url: string): Promise<() => void> {
  const id = crypto.randomUUID();
  const script: chrome.scripting.RegisteredContentScript = {
    id,
    matches: [`${new URL(url).origin}/*`],
    js: ["hooks.js"],
    world: "MAIN",
    runAt: "document_start",
    persistAcrossSessions: false,
  };
  // The later injection still serves if this fails.
  await chrome.scripting.registerContentScripts([script]).catch(() => {});
  return () => chrome.scripting.unregisterContentScripts({ ids: [id] }).catch(() => {});
}

/** Drops what a worker that was stopped in mid-action left registered. */
export function dropEarlyHooks(): void {
  void chrome.scripting.getRegisteredContentScripts().then((scripts) => {
    const ids = scripts.filter(({ js }) => js?.some((file) => file.endsWith("hooks.js"))).map(({ id }) => id);
    return ids.length ? chrome.scripting.unregisterContentScripts({ ids }) : undefined;
  });
}
