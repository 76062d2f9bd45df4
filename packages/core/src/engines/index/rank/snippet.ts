import { readFileSync } from "node:fs";
import { shorten } from "../../../contract/wording.js";
import { digest } from "../../../host/digest.js";
import { decodeText } from "../../../host/text/decode.js";
import type { Match } from "../file-store.js";
import type { Question } from "./question.js";

const SNIPPET_LINES = 4;
const LINE_CHARACTERS = 160;

export interface Hit {
  path: string;
  start_line: number;
  end_line: number;
  score: number;
  /** The few lines of the passage that have most of the query's words. */
  snippet: string;
  snippet_line: number;
}

/** The index keeps no text, so the lines come from the file. Undefined if that has changed in the meantime. */
export async function excerptOf(
  { file, passage, score }: Match,
  absolute: string,
  question: Question,
): Promise<Hit | undefined> {
  const bytes = bytesOf(absolute);
  const text = bytes && digest(bytes) === file.hash ? (await decodeText(bytes))?.text : undefined;
  if (text === undefined) return undefined;
  const lines = text.split(text.includes("\r") ? /\r\n?|\n/ : "\n", passage.endLine).slice(passage.line - 1);
  const first = bestStart(lines, question);
  const shown = lines.slice(first, first + SNIPPET_LINES).map((line) => shorten(line, LINE_CHARACTERS));
  return {
    path: file.path,
    start_line: passage.line,
    end_line: passage.endLine,
    score: Number(score.toFixed(3)),
    snippet: shown.join("\n").trimEnd(),
    snippet_line: passage.line + first,
  };
}

function bytesOf(absolute: string): Buffer | undefined {
  try {
    return readFileSync(absolute);
  } catch {
    return undefined;
  }
}

/** Where the window with the most different words of the query starts. Its first line counts twice. */
function bestStart(lines: string[], { stems, related }: Question): number {
  const sought = [...stems, ...related];
  const found = lines.map((line) => {
    const lower = line.toLowerCase();
    return sought.filter((each) => lower.includes(each));
  });
  const scores = found.map((own, at) => own.length + new Set(found.slice(at, at + SNIPPET_LINES).flat()).size);
  return Math.max(0, scores.indexOf(Math.max(...scores)));
}
