import { shorten } from "../../../../contract/wording.js";
import { digest } from "../../../../host/digest.js";
import { bytesIfReadable } from "../../../../host/paths.js";
import { decodeText } from "../../../../host/text/decode.js";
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
  const bytes = bytesIfReadable(absolute);
  const text = bytes && digest(bytes) === file.hash ? (await decodeText(bytes, { path: absolute }))?.text : undefined;
  if (text === undefined) return undefined;
  const lines = text.split(/\r\n?|\n/, passage.endLine).slice(passage.line - 1);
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

/** Where the window with the most different words of the query starts. Related words only settle a tie. */
function bestStart(lines: string[], { stems, related }: Question): number {
  const lower = lines.map((line) => line.toLowerCase());
  const ties = windowScores(lower, related);
  const scores = windowScores(lower, stems).map((own, at) => own + (ties[at] ?? 0) / (2 * related.length + 1));
  return Math.max(0, scores.indexOf(Math.max(...scores)));
}

/** How many of the words are in the window that starts at each line. Its first line counts twice. */
function windowScores(lines: string[], words: string[]): number[] {
  const found = lines.map((line) => words.filter((word) => line.includes(word)));
  return found.map((own, at) => own.length + new Set(found.slice(at, at + SNIPPET_LINES).flat()).size);
}
