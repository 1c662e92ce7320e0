/**
 * Scrolls to the record or passage that holds `cited`, outlines it for a while, and says whether there is one.
 * A record's cells are joined by " · ", and must all be there: outlining a record that is merely alike would mislead.
 *
 * Runs in the page, so it can use nothing from outside itself. It leaves no script and no change in the DOM behind.
 */
export function spotlight(cited: string): boolean {
  const fold = (text: string) =>
    text
      .normalize("NFKC")
      .toLowerCase()
      .replace(/[^\p{L}\p{N}\p{M}]+/gu, " ");
  // A record's link is among its cells but not in its text, and a passage may be cut within a word.
  const cells = cited.split(" · ").filter((cell) => !/^https?:\S+$/.test(cell) && fold(cell).trim());
  const wanted = cells.map((cell) => ` ${fold(cell).trim()}${cells.length === 1 || cell.endsWith("…") ? "" : " "}`);

  let best: { element: Element; length: number } | undefined;
  const textOf = (node: Node): string => {
    if (node instanceof Text) return node.data;
    if (!(node instanceof HTMLElement) || getComputedStyle(node).display === "none") return "";
    let text: string;
    if (node instanceof HTMLSelectElement) text = node.selectedOptions[0]?.label ?? "";
    else if (node instanceof HTMLInputElement) text = node.value;
    else if (node instanceof HTMLImageElement) text = node.alt;
    else {
      const slotted = node instanceof HTMLSlotElement ? node.assignedNodes({ flatten: true }) : undefined;
      text = [...(slotted ?? (chrome.dom.openOrClosedShadowRoot(node) ?? node).childNodes)].map(textOf).join("");
    }
    const folded = fold(` ${text} `);
    if (folded.length < (best?.length ?? Infinity) && wanted.every((cell) => folded.includes(cell))) {
      if (node.getClientRects().length > 0) best = { element: node, length: folded.length };
    }
    return node.matches("mark, b, strong, em, i, u, wbr") ? text : ` ${text} `;
  };
  if (wanted.length > 0 && document.body) textOf(document.body);
  if (!best) return false;
  const { element } = best;
  // Cells that only the whole list holds are those of several records.
  if (cells.length > 1 && element.matches("body, main, table, tbody, ul, ol, [role=rowgroup], [role=list]"))
    return false;

  const id = "passo-citation";
  for (const earlier of document.getAnimations()) if (earlier.id === id) earlier.cancel();
  element.scrollIntoView({ block: element.clientHeight > innerHeight ? "start" : "center", behavior: "instant" });
  const look = { outline: "3px solid #e8590c", outlineOffset: "1px" };
  element.animate([look, look], { id, duration: 30_000 });
  return true;
}
