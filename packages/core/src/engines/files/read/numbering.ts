import { splitLines } from "../../../host/text/line-ending.js";

/** What `numberLines` puts before a line. */
export const lineLabel = (line: number) => `${line} │ `;

/** `12 │ ` before each line, and LF between them. */
export function numberLines(text: string, first: number): string {
  const lines = text === "" ? [""] : splitLines(text);
  return lines.map((line, at) => lineLabel(first + at) + line.replace(/\r?\n$|\r$/, "")).join("\n");
}

/** For a file from classic Mac OS. Its lines are numbered as git and ripgrep number them. */
export const oneLineNote = (name: string): string => `${name} ends its lines with CR alone, so they count as one line.`;
