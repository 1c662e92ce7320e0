/** Serves the host's tab and page methods. */
export function servePages(): void {}
