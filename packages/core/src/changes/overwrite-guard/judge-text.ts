import { count, shorten } from "../../contract/wording.js";
import { countsOf } from "../undo/identity.js";
import type { LineRange } from "../unread-lines.js";
import { findPlaceholder } from "./placeholder.js";

export interface Judgement {
  /** Why the content is plainly not the whole file, and what to do instead. */
  refusal?: { reason: string; hint: string };
  doubts: string[];
}

export interface TextOverwrite {
  name: string;
  old: string;
  content: string;
  unread: LineRange[];
}

/** A file that no tool of ours has shown may have been seen in another way, so a few lines are not worth a warning. */
const FEW_LINES = 10;

/** What our replies put in place of text that they leave out. */
const NOTICE =
  /^\[(?:(?:Lines \d+-\d+ of \d+\. |Line \d+ of \d+ is cut\. )?For more, pass .*|… .*(?: cut\b.*…| of (?:diff|output)))\]$/;
/** Ours, and that of `cat -n` and the tools that follow it. */
const NUMBERED = /^(\d+)(?: │(?: |$)|→)/;

export function judgeText({ name, old, content, unread }: TextOverwrite): Judgement {
  const [was, now] = [linesOf(old), linesOf(content)];
  const refuse = (reason: string, hint: string) => ({ refusal: { reason, hint }, doubts: [] });
  if (/\.ipynb$/i.test(name) && isNotebook(old) && !isNotebook(content)) {
    return refuse("it is a notebook, and the content is not a notebook's JSON", "Change its cells with notebook_edit.");
  }
  if (isNumbered(now) && !isNumbered(was)) {
    return refuse(
      "the content has file_read's line numbers in front of its lines",
      "Send the lines without their numbers.",
    );
  }
  const known = new Set(was);
  const notice = now.find((line) => NOTICE.test(line) && !known.has(line));
  if (notice) {
    const reason = `the content holds a notice that a reply was cut, ${shorten(notice, 100)}`;
    return refuse(reason, "Change a part with file_edit, or read the rest and send all of it.");
  }
  const placeholder = findPlaceholder(was, now);
  const standsFor =
    placeholder &&
    `line ${placeholder.line} of the content, ${JSON.stringify(placeholder.text)}, stands where ${count(placeholder.lost, "line")} were`;
  if (standsFor && placeholder.isSure) return refuse(standsFor, "Change a part with file_edit, or send every line.");

  const doubts = standsFor ? [`In ${name}, ${standsFor}.`] : [];
  const dropped = droppedUnread(was, now, unread);
  if (dropped >= (unread[0]?.[1] === Infinity ? FEW_LINES : 1)) {
    doubts.push(`This drops or changes ${count(dropped, "line")} of ${name} that file_read had not shown you.`);
  }
  if (isFenced(now) && !isFenced(was)) doubts.push(`All of ${name} is now inside a Markdown code fence.`);
  if (was.length > 2 && now.length === 1 && content.split("\\n").length > was.length / 2 + 1) {
    doubts.push(`${name} is now one line, with \\n written out where it had line breaks.`);
  }
  return { doubts };
}

const linesOf = (text: string) =>
  text
    .trimEnd()
    .split(text.includes("\n") ? "\n" : "\r")
    .map((line) => line.trim());

function isNotebook(text: string): boolean {
  try {
    return Array.isArray(JSON.parse(text.replace(/^\ufeff/, "")).cells);
  } catch {
    return false;
  }
}

/** Most lines are numbered, and the numbers rise. A model that edits such text leaves some lines without. */
function isNumbered(lines: string[]): boolean {
  const numbers = lines.flatMap((line) => NUMBERED.exec(line)?.[1] ?? []).map(Number);
  const rising = numbers.filter((number, at) => number >= (numbers[at - 1] ?? 0));
  return rising.length > lines.filter(Boolean).length / 2;
}

const isFenced = (lines: string[]) =>
  lines[0]?.startsWith("```") === true &&
  lines.at(-1) === "```" &&
  lines.filter((line) => line.startsWith("```")).length === 2;

/** The lines that were read claim their copies in the new content first, so that like lines do not hide a loss. */
function droppedUnread(was: string[], now: string[], unread: LineRange[]): number {
  if (unread.length === 0) return 0;
  const left = countsOf(now);
  const isKept = (line: string) => {
    const copies = left.get(line) ?? 0;
    left.set(line, copies - 1);
    return copies > 0;
  };
  const isUnread = (at: number) => unread.some(([start, end]) => at >= start && at < end);
  for (const [at, line] of was.entries()) if (!isUnread(at)) isKept(line);
  return was.filter((line, at) => line && isUnread(at) && !isKept(line)).length;
}
