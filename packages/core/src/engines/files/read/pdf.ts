import { ToolError } from "../../../contract/errors.js";
import { extractInThread } from "./in-thread.js";
import type { PdfMethods } from "./pdf.worker.js";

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
  const how = { name, hintIfLate: "Ask for fewer pages.", signal };
  const { pages: read, total, unread } = await extractInThread<PdfMethods>("pdf", input, how);
  const text = read.map(({ page, text }) => `--- page ${page} of ${total} ---\n${text}\n`);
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
