import { count, groupDigits, head, shorten, tail } from "../../../contract/wording.js";
import type { Location } from "./locate-source.js";
import type { Cause, Tally } from "./tally.js";

export interface SourceView {
  display(file: string): string;
  /** The text of that line, if it may be shown. */
  quote(location: Location): string | undefined;
}

/** The lengths to try for each message. At the last, a cause takes one line. */
const LENGTHS = [1200, 700, 400, 240, 140];
const BRIEF = 110;
const LONGEST_NAMES = 120;
const CLOSING_LINE = 70;

/** Each cause once, as fully as `room` allows. Those that do not fit are counted. */
export function describeCauses(tally: Tally, room: number, view: SourceView): string {
  const causes = [...tally.causes.values()].sort((a, b) => Number(b.isError) - Number(a.isError) || b.count - a.count);
  const parents = tally.derived > 0 ? [`${count(tally.derived, "parent test")} failed with them.`] : [];
  const withRest = (blocks: string[]) => {
    const shown = causes.slice(0, blocks.length).reduce((sum, cause) => sum + cause.count, 0);
    const left = tally.failed + tally.errors - tally.derived - shown;
    return [
      ...blocks,
      ...(left > 0 ? [`${count(left, "more failure")}: see the end of the log.`] : []),
      ...parents,
    ].join("\n");
  };
  for (const length of room === Infinity ? [Infinity] : causes.length * 50 < room ? LENGTHS : []) {
    const text = withRest(causes.map((cause) => inFull(cause, length, view)));
    if (text.length <= room) return text;
  }
  const blocks: string[] = [];
  let used = CLOSING_LINE;
  for (const cause of causes) {
    const full = blocks.length === 0 ? inFull(cause, Math.min(400, room / 4), view) : undefined;
    const block = full && full.length + used <= room ? full : inBrief(cause, view);
    used += block.length + 1;
    if (used > room && blocks.length > 0) break;
    blocks.push(block);
  }
  return withRest(blocks);
}

function placeOf(location: Location | undefined, view: SourceView): string {
  return location ? `${view.display(location.file)}${location.line ? `:${location.line}` : ""}` : "";
}

function whoShares({ names, count: total, location }: Cause, most: number): string {
  if (total === 1 && names[0] === location?.name) return "";
  const shown = names.slice(0, most).map((name) => shorten(name.replace(/\s+/g, " "), 100));
  // Long names of tests with one cause tend to differ only in a parameter.
  while (most < Infinity && shown.length > 1 && shown.join().length > LONGEST_NAMES) shown.pop();
  return shown.join(", ") + (total > shown.length ? ` and ${groupDigits(total - shown.length)} more` : "");
}

const headingOf = (cause: Cause, most: number, view: SourceView) =>
  [placeOf(cause.location, view), whoShares(cause, most)].filter(Boolean).join(" in ");

function inFull(cause: Cause, length: number, view: SourceView): string {
  const [[message = ""] = [], ...others] = cause.messages;
  const source = cause.location && !cause.unquoted ? view.quote(cause.location)?.trim() : undefined;
  const variants = others
    .filter(([other]) => cause.isError || !cause.location || firstLines(other) !== firstLines(message))
    .slice(0, length > 400 ? 3 : 1)
    .map(([other, name]) => `${shorten(name, 100)}: ${shorten(oneLine(other), Math.min(length / 2, 200))}`);
  const lines = [
    ...(source && !message.includes(source) ? [`> ${shorten(source, 160)}`] : []),
    ...condense(message, length).split("\n"),
    ...(cause.origin && !cause.names[0]?.includes(cause.origin.name) ? [`from ${placeOf(cause.origin, view)}`] : []),
    ...variants,
  ];
  const most = length === Infinity ? length : length > 400 ? 3 : length > 140 ? 2 : 1;
  return [headingOf(cause, most, view), ...lines.map((line) => `  ${line}`)].join("\n");
}

function inBrief(cause: Cause, view: SourceView): string {
  const [message = ""] = cause.messages.keys();
  return `${headingOf(cause, 1, view)}: ${shorten(oneLine(message), BRIEF)}`;
}

const oneLine = (text: string) => text.replace(/\s+/g, " ");

/** What tells two messages apart, less what only follows from a caught error. */
const firstLines = (message: string) => message.split("\nThat was caught")[0]?.replace(/0x[\da-f]+/gi, "");

/** A message within `length`. Of a long diff, the lines that differ are kept before those around them. */
function condense(message: string, length: number): string {
  const lines = message
    .split(/\r?\n/)
    .map((line) => line.trimEnd())
    .filter(Boolean);
  const whole = lines.join("\n");
  if (whole.length <= length) return whole;
  const differs = (index: number) => /^\s*[-+] /.test(lines[index] ?? "");
  const isDiff = lines.some((_, index) => differs(index));
  const kept = lines
    .map((line, index) =>
      !isDiff || index === 0 || differs(index) || differs(index + 1) ? shorten(line, Math.max(100, length / 3)) : "…",
    )
    .filter((line, index, all) => line !== "…" || all[index - 1] !== "…")
    .join("\n");
  if (kept.length <= length) return kept;
  return `${head(kept, Math.floor(length * 0.65))}…\n…${tail(kept, Math.floor(length * 0.3))}`;
}
