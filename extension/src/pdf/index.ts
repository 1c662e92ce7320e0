// Injected into a tab that shows a PDF, whose viewer is closed to extensions. The file is
// fetched again as the page's own origin, and parsed in the tab's process.
import { extractText } from "unpdf";
import { passages, verbatim } from "../content/see/text";

const maxBytes = 50 << 20;
const maxLine = 300;

/** What a PDF says, whole and in lines that fit a row, or why that is not known. */
export type PdfText = { text: string; lines: string[] } | { fault: string };

export interface PdfWorld {
  passoPdf?: Promise<PdfText>;
}

async function read(): Promise<PdfText> {
  const response = await fetch(location.href, { cache: "force-cache" });
  if (!response.ok) return { fault: "the site would not send it again" };
  if (Number(response.headers.get("content-length")) > maxBytes) return { fault: "it is larger than 50 MB" };
  const pages = await extractText(new Uint8Array(await response.arrayBuffer()));
  const text = verbatim(pages.text.join("\n\n")).trim();
  const lines = text.split("\n").flatMap((line) => (line.trim() ? passages(line, maxLine) : []));
  return text ? { text, lines } : { fault: "it holds pictures and no text" };
}

(globalThis as PdfWorld).passoPdf ??= read().catch((fault: Error) => ({
  fault: fault.name === "PasswordException" ? "it needs a password" : "it is damaged, or could not be fetched again",
}));
