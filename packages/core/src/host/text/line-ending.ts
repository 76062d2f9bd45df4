import { Lines } from "./lines.js";

export type LineEnding = "\n" | "\r\n" | "\r";

/** The ending that most of the text's lines have. LF for a tie, and for a text of one line. */
export function usualLineEnding(text: string): LineEnding {
  if (!text.includes("\r")) return "\n";
  const both = occurrences(text, "\r\n");
  const feeds = occurrences(text, "\n") - both;
  if (both + feeds === 0) return "\r";
  return both > feeds ? "\r\n" : "\n";
}

/** The text with each LF or CRLF turned into `ending`. */
export function withLineEnding(text: string, ending: LineEnding): string {
  return text.replace(/\r?\n/g, ending);
}

/** Lines with their endings, so that joining them gives the text back. */
export function splitLines(text: string): string[] {
  const lines = new Lines(text, "\n");
  return Array.from({ length: lines.length }, (_, index) => lines.at(index));
}

export function occurrences(text: string, part: string): number {
  let found = 0;
  for (let at = text.indexOf(part); at >= 0; at = text.indexOf(part, at + part.length)) found++;
  return found;
}
