import { alignLines } from "./align.js";
import { isEmptyLine } from "./characters.js";
import { type Span, skeletonOf } from "./normal-form.js";
import type { Source } from "./source.js";
import { hashAt } from "./text-index.js";

const TABLE_SIZE = 1 << 18;
/** The part of a text's fragments that a passage must have to be worth showing. */
const MIN_SIMILARITY = 0.5;
/** A passage may start or end this many lines away from its best window. */
const SLACK = 3;

export interface Difference {
  line: number;
  /** Absent where the sender quotes a line that the file lacks. */
  file?: string;
  /** Absent where the sender leaves a line out. */
  sent?: string;
}

export interface Passage {
  firstLine: number;
  lastLine: number;
  differences: Difference[];
}

/** The passage most like `old`, to show in a refusal. It is never edited. */
export function nearestPassage(source: Source, old: string): Passage | undefined {
  const window = mostSimilarWindow(source, skeletonOf(old.trim()).text);
  if (!window) return undefined;
  const sent = old.split(/\r?\n/).filter((line) => !isEmptyLine(line));
  const slack = sent.length > 1 ? SLACK : 1;
  const last = Math.min(source.length, source.lineAt(window.end - 1) + slack);
  const lines: { line: number; file: string }[] = [];
  for (let line = Math.max(1, source.lineAt(window.start) - slack); line <= last; line++) {
    const file = around(source, line, window);
    if (!isEmptyLine(file)) lines.push({ line, file });
  }

  const key = (line: string) => skeletonOf(line.trim()).text;
  const [fileKeys, sentKeys] = [lines.map(({ file }) => key(file)), sent.map(key)];
  const all = alignLines(fileKeys, sentKeys);
  const pairs = all.slice(
    all.findIndex((pair) => pair.new !== undefined),
    all.findLastIndex((pair) => pair.new !== undefined) + 1,
  );
  const numbers = pairs.flatMap((pair) => lines[pair.old ?? -1]?.line ?? []);
  const firstLine = numbers[0] ?? source.lineAt(window.start);
  const differences: Difference[] = [];
  let line = firstLine;
  for (const { old: from = -1, new: to = -1 } of pairs) {
    line = lines[from]?.line ?? line;
    const [fileKey = "", sentKey = "\n"] = [fileKeys[from], sentKeys[to]];
    const isPart = (to === 0 && fileKey.endsWith(sentKey)) || (to === sent.length - 1 && fileKey.startsWith(sentKey));
    if (fileKey !== sentKey && !isPart) differences.push({ line, file: lines[from]?.file, sent: sent[to] });
  }
  return { firstLine, lastLine: numbers.at(-1) ?? firstLine, differences };
}

/** Of a very long line, such as minified code, only the part near the window. */
function around(source: Source, line: number, window: Span): string {
  const [text, start] = [source.textOf(line), source.startOf(line)];
  return text.length <= 1000
    ? text
    : text.slice(Math.max(0, window.start - start - 40), Math.max(200, window.end - start + 40));
}

/** Slides a window of the needle's length over the file, counting the short fragments that the two share. */
function mostSimilarWindow({ skeleton }: Source, needle: string): Span | undefined {
  const { text } = skeleton;
  const size = needle.length < 40 ? 2 : 4;
  const fragments = needle.length - size + 1;
  const slot = (of: string, at: number) => hashAt(of, at, size, TABLE_SIZE);
  const wanted = new Int32Array(TABLE_SIZE);
  const change = (index: number, by: number) => {
    wanted[index] = (wanted[index] ?? 0) + by;
    return wanted[index];
  };
  for (let at = 0; at < fragments; at++) change(slot(needle, at), 1);

  let [shared, most, end] = [0, 0, 0];
  for (let at = 0; fragments > 0 && at + size <= text.length; at++) {
    if (at >= fragments && change(slot(text, at - fragments), 1) > 0) shared--;
    if (change(slot(text, at), -1) >= 0) shared++;
    if (shared > most) [most, end] = [shared, at + size];
  }
  if (most === 0 || most < fragments * MIN_SIMILARITY) return undefined;
  const start = Math.max(0, end - needle.length);
  return skeleton.original(start, end - start);
}
