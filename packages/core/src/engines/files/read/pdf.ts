import { ToolError } from "../../../contract/errors.js";
import { withDeadline } from "../../../host/deadline.js";
import { StoppableWorker } from "../../../host/worker.js";
import type { PdfMethods } from "./pdf.worker.js";

const TIME_LIMIT_MS = 45_000;

export interface PdfOptions {
  /** For messages. */
  name: string;
  /** Such as `3`, `1-5`, `20-` or `1,4-6`. All by default. */
  pages?: string;
  /** The most pages to read. */
  most?: number;
  signal: AbortSignal;
}

export interface PdfText {
  text: string;
  total_pages: number;
  /** The pages that were asked for and not read. */
  next_pages?: string;
}

export async function pdfText(
  bytes: Uint8Array,
  { name, pages = "1-", most = Infinity, signal }: PdfOptions,
): Promise<PdfText> {
  const input = { bytes, name, ranges: parseRanges(pages), most };
  // A thread for each file: it gives back pdf.js's memory, and stopping it fails no other call.
  const worker = new StoppableWorker<PdfMethods>("pdf", { maxOldGenerationSizeMb: 1024 });
  const late = new ToolError("timeout", `${name} was not read in ${TIME_LIMIT_MS / 1000} s.`, "Ask for fewer pages.");
  const limit = { milliseconds: TIME_LIMIT_MS, late, signal };
  const {
    pages: read,
    total,
    unread,
  } = await withDeadline(limit, (deadline) => worker.callOnce("extract", input, deadline.signal));
  const text = read.map(
    ({ page, text }) => `--- page ${page} of ${total} ---\n${text.trim() || "[no text: blank, or a scan]"}\n`,
  );
  return { text: text.join(""), total_pages: total, ...(unread.length > 0 && { next_pages: asRanges(unread) }) };
}

function parseRanges(pages: string): [number, number][] {
  return pages.split(",").map((part) => {
    const [, first, dash, last] = /^(\d+)(?: *([-–]) *(\d*))?$/.exec(part.trim()) ?? [];
    const range: [number, number] = [Number(first), Number(dash ? last || Infinity : first)];
    if (range[0] >= 1 && range[1] >= range[0]) return range;
    throw new ToolError(
      "invalid_arguments",
      "pages takes page numbers from 1.",
      'Write it like "3", "1-5" or "1,4-6".',
    );
  });
}

function asRanges(pages: number[]): string {
  const firsts = pages.filter((page, index) => pages[index - 1] !== page - 1);
  const lasts = pages.filter((page, index) => pages[index + 1] !== page + 1);
  return firsts.map((first, index) => (lasts[index] === first ? first : `${first}-${lasts[index]}`)).join(",");
}
