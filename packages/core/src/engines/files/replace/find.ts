import { ToolError } from "../../../contract/errors.js";
import { MAX_FILE_BYTES } from "../../../contract/limits.js";
import { count, escapeRegex, formatBytes } from "../../../contract/wording.js";
import type { TextFile } from "../../../host/text/decode.js";
import { splitLines, usualLineEnding, withLineEnding } from "../../../host/text/line-ending.js";
import { type Splice, spliceBytes } from "../../../host/text/splice.js";
import { asBuffer } from "../../../host/worker.js";

export interface Replacement {
  search: string;
  replace: string;
  regex?: boolean;
  ignoreCase?: boolean;
  startLine?: number;
  endLine?: number;
}

const MAX_MATCHES = 500_000;

export function compileRegex({ search, regex, ignoreCase }: Replacement): RegExp {
  const source = regex ? search : escapeRegex(search);
  const flags = ignoreCase ? "gmi" : "gm";
  try {
    return new RegExp(source, `${flags}u`);
  } catch {
    // Unicode mode refuses needless escapes, such as \" and \-.
    return new RegExp(source, flags);
  }
}

/** `find` keeps its matches for `replace`: copying thousands of them between threads would stall the server. */
export function createReplacer() {
  let splices: Splice[] = [];
  return {
    ready: (_: null) => true,
    /** Gives the number of matches. */
    find({ text, replacement }: { text: string; replacement: Replacement }): number {
      const [start, end] = rangeIn(text, replacement);
      const found = findReplacements(text.slice(start, end), replacement);
      splices = found.map((each) => ({ ...each, start: each.start + start, end: each.end + start }));
      return splices.length;
    },
    replace: (file: TextFile): Promise<Uint8Array> => spliceBytes({ ...file, bytes: asBuffer(file.bytes) }, splices),
  };
}

export const hasRange = ({ startLine, endLine }: Replacement) => startLine !== undefined || endLine !== undefined;

function rangeIn(text: string, request: Replacement): [number, number] {
  if (!hasRange(request)) return [0, text.length];
  const lines = splitLines(text);
  const { startLine = 1, endLine = lines.length } = request;
  if (startLine > Math.min(endLine, lines.length)) {
    const message = `start_line ${startLine} is past end_line, or past the file's ${count(lines.length, "line")}.`;
    throw new ToolError("invalid_arguments", message, "Give a range inside the file.");
  }
  const offsetAfter = (line: number) => lines.slice(0, line).reduce((sum, { length }) => sum + length, 0);
  return [offsetAfter(startLine - 1), offsetAfter(endLine)];
}

/** A splice for each occurrence. A line break stands for any line ending, unless the search names CR itself. */
function findReplacements(text: string, replacement: Replacement): Splice[] {
  const { search, regex } = replacement;
  const namesCr = search.includes("\r") || (regex === true && /(?<!\\)(\\\\)*\\r/.test(search));
  if (namesCr || !text.includes("\r\n")) return occurrencesIn(text, replacement);

  const usual = usualLineEnding(text);
  const toOriginal = offsetsPastCrs(text);
  let lineEnd = -1;
  return occurrencesIn(text.replaceAll("\r\n", "\n"), replacement).map((found) => {
    const [start, end] = [toOriginal(found.start), toOriginal(found.end)];
    if (lineEnd < start) lineEnd = (text.indexOf("\n", start) + 1 || text.length + 1) - 1;
    const ending = lineEnd === text.length ? usual : text[lineEnd - 1] === "\r" ? "\r\n" : "\n";
    return { start, end, text: withLineEnding(found.text, ending) };
  });
}

/** Maps rising offsets in the text without the CRs of its CRLFs to offsets in the text. */
function offsetsPastCrs(text: string): (offset: number) => number {
  let passed = 0;
  let next = text.indexOf("\r\n");
  return (offset) => {
    for (; next >= 0 && next < offset + passed; next = text.indexOf("\r\n", next + 2)) passed++;
    return offset + passed;
  };
}

function occurrencesIn(text: string, replacement: Replacement): Splice[] {
  const { search, replace, regex, ignoreCase } = replacement;
  const splices: Splice[] = [];
  let growth = 0;
  const add = (start: number, length: number, inserted: string) => {
    growth += inserted.length - length;
    if (splices.push({ start, end: start + length, text: inserted }) > MAX_MATCHES || growth > MAX_FILE_BYTES) {
      const message = `The limit for one file is ${count(MAX_MATCHES, "replacement")}, adding ${formatBytes(MAX_FILE_BYTES)}.`;
      throw new ToolError("too_large", message, "Narrow the search, or give a line range.");
    }
  };
  if (!regex && !ignoreCase) {
    for (let at = text.indexOf(search); at >= 0; at = text.indexOf(search, at + search.length))
      add(at, search.length, replace);
    return splices;
  }
  for (const match of text.matchAll(compileRegex(replacement))) {
    // No line follows the last line break, though ^ and $ match there.
    if (match.index === text.length && text.endsWith("\n")) break;
    add(match.index, match[0].length, regex ? expand(replace, match) : replace);
  }
  return splices;
}

/** `$1`, `$<name>`, `$&` and `$$`. One that names no group stays as it is. */
function expand(template: string, match: RegExpExecArray): string {
  return template.replace(/\$(?:\$|&|<(\w+)>|(\d)(\d?))/g, (token, name?: string, first = "", second = "") => {
    if (token === "$$") return "$";
    if (token === "$&") return match[0];
    if (name !== undefined) return match.groups && name in match.groups ? (match.groups[name] ?? "") : token;
    const isGroup = (digits: string) => Number(digits) > 0 && Number(digits) < match.length;
    if (isGroup(first + second)) return match[Number(first + second)] ?? "";
    return isGroup(first) ? (match[Number(first)] ?? "") + second : token;
  });
}
