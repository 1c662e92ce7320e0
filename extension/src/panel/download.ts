/** Hands the user a file, as a click on a link would. */
export function download(name: string, text: string): void {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob([text]));
  link.click();
  URL.revokeObjectURL(link.href);
}

export function downloadJSON(name: string, value: unknown): void {
  download(`${name}.json`, `${JSON.stringify(value, null, 2)}\n`);
}
