/** Serves the popup and the panel. */
export function serveUI(): void {}
