import { diffArrays } from "diff";
import { firstIndexWhere } from "../../host/text/binary-search.js";

/** Lines `oldStart` up to `oldEnd` became lines `newStart` up to `newEnd`. They count from 0, and the end is left out. */
export interface LineEdit {
  oldStart: number;
  oldEnd: number;
  newStart: number;
  newEnd: number;
}

/** An array of lines, or `Lines`. */
interface LineList {
  length: number;
  at(index: number): string | undefined;
}

/** The longest diff that one search looks for, and the comparisons that all searches for one diff may take. */
const QUICK = { editLength: 400, comparisons: 2_000_000 };
const CLOSE = { editLength: 1500, comparisons: 30_000_000 };

/**
 * The edits that turn one list of lines into the other: always right, and the shortest where that is cheap to find.
 * The limit counts comparisons, not time, because an approved diff must come out the same when it is made again.
 */
export function diffLines(old: LineList, now: LineList, limits = QUICK): LineEdit[] {
  const whole = trimmed(old, now, { oldStart: 0, oldEnd: old.length, newStart: 0, newEnd: now.length });
  const budget = { left: limits.comparisons, editLength: limits.editLength };
  return (
    shortest(old, now, whole, budget) ??
    scattered(old, now, whole) ??
    betweenAnchors(old, now, whole).flatMap((gap) => shortest(old, now, gap, budget) ?? lineByLine(old, now, gap))
  );
}

/**
 * Like `diffLines`, for when it matters that lines which stay are found. It searches longer, and only among the lines
 * that both sides have, so that any number of new lines in repetitive text costs nothing.
 */
export function diffLinesClosely(old: readonly string[], now: readonly string[]): LineEdit[] {
  const sharedWith = (lines: readonly string[], others: Set<string>) =>
    lines.flatMap((line, at) => (others.has(line) ? [at] : []));
  const [inOld, inNew] = [sharedWith(old, new Set(now)), sharedWith(now, new Set(old))];
  const found = diffLines(
    inOld.map((at) => old[at] ?? ""),
    inNew.map((at) => now[at] ?? ""),
    CLOSE,
  );
  const edits: LineEdit[] = [];
  let [oldStart, newStart, oldAt, newAt] = [0, 0, 0, 0];
  const keep = (oldEnd = old.length, newEnd = now.length) => {
    if (oldEnd > oldStart || newEnd > newStart) edits.push({ oldStart, oldEnd, newStart, newEnd });
    [oldStart, newStart] = [oldEnd + 1, newEnd + 1];
  };
  for (const edit of found) {
    while (oldAt < edit.oldStart) keep(inOld[oldAt++], inNew[newAt++]);
    [oldAt, newAt] = [edit.oldEnd, edit.newEnd];
  }
  while (oldAt < inOld.length) keep(inOld[oldAt++], inNew[newAt++]);
  keep();
  return edits;
}

function trimmed(old: LineList, now: LineList, span: LineEdit): LineEdit {
  let { oldStart, oldEnd, newStart, newEnd } = span;
  while (oldStart < oldEnd && newStart < newEnd && old.at(oldStart) === now.at(newStart)) {
    oldStart++;
    newStart++;
  }
  while (oldStart < oldEnd && newStart < newEnd && old.at(oldEnd - 1) === now.at(newEnd - 1)) {
    oldEnd--;
    newEnd--;
  }
  return { oldStart, oldEnd, newStart, newEnd };
}

function shortest(old: LineList, now: LineList, span: LineEdit, budget: { left: number; editLength: number }) {
  const [removed, added] = [span.oldEnd - span.oldStart, span.newEnd - span.newStart];
  if (removed + added === 0) return [];
  if (removed * added <= 1) return [span];
  // On repetitive text, a search of length d compares each line up to d times.
  const maxEditLength = Math.floor(Math.min(budget.editLength, budget.left / (removed + added)));
  if (maxEditLength < 2) return undefined;
  const comparator = (oldAt: number, newAt: number) => {
    budget.left--;
    return old.at(oldAt) === now.at(newAt);
  };
  const parts = diffArrays(indexes(span.oldStart, removed), indexes(span.newStart, added), {
    maxEditLength,
    comparator,
  });
  if (!parts) return undefined;
  const edits: LineEdit[] = [];
  let { oldStart, newStart } = span;
  for (const part of parts) {
    const oldEnd = oldStart + (part.added ? 0 : part.count);
    const newEnd = newStart + (part.removed ? 0 : part.count);
    if (part.added || part.removed) append(edits, { oldStart, oldEnd, newStart, newEnd });
    [oldStart, newStart] = [oldEnd, newEnd];
  }
  return edits;
}

const indexes = (start: number, length: number) => Array.from({ length }, (_, at) => start + at);

function append(edits: LineEdit[], edit: LineEdit): void {
  const last = edits.at(-1);
  if (last?.oldEnd === edit.oldStart) Object.assign(last, { oldEnd: edit.oldEnd, newEnd: edit.newEnd });
  else edits.push(edit);
}

/** Single lines changed here and there, as a replacement throughout a file leaves them, need no search. */
function scattered(old: LineList, now: LineList, span: LineEdit): LineEdit[] | undefined {
  const edits = lineByLine(old, now, span);
  const isOneLine = (edit: LineEdit) => edit.oldEnd - edit.oldStart === 1 && edit.newEnd - edit.newStart === 1;
  return edits.every(isOneLine) ? edits : undefined;
}

/** Cuts a span at the lines that occur once on each side and in the same order. */
function betweenAnchors(old: LineList, now: LineList, span: LineEdit): LineEdit[] {
  const [inOld, inNew] = [uniqueLines(old, span.oldStart, span.oldEnd), uniqueLines(now, span.newStart, span.newEnd)];
  const pairs: Anchor[] = [];
  for (const [line, oldAt] of inOld) {
    const newAt = inNew.get(line) ?? -1;
    if (oldAt >= 0 && newAt >= 0) pairs.push({ oldAt, newAt });
  }
  const gaps: LineEdit[] = [];
  let { oldStart, newStart } = span;
  for (const { oldAt, newAt } of [...longestIncreasing(pairs), { oldAt: span.oldEnd, newAt: span.newEnd }]) {
    if (oldAt > oldStart || newAt > newStart)
      gaps.push(trimmed(old, now, { oldStart, oldEnd: oldAt, newStart, newEnd: newAt }));
    oldStart = oldAt + 1;
    newStart = newAt + 1;
  }
  return gaps;
}

/** Each line's index, or -1 for a line that occurs more than once. */
function uniqueLines(lines: LineList, start: number, end: number): Map<string, number> {
  const places = new Map<string, number>();
  for (let at = start; at < end; at++) {
    const line = lines.at(at) ?? "";
    places.set(line, places.has(line) ? -1 : at);
  }
  return places;
}

interface Anchor {
  oldAt: number;
  newAt: number;
  previous?: Anchor;
}

/** The longest run of anchors whose `newAt` rises, by patience sorting. */
function longestIncreasing(anchors: Anchor[]): Anchor[] {
  const tops: Anchor[] = [];
  for (const anchor of anchors) {
    const low = firstIndexWhere(tops, (top) => top.newAt >= anchor.newAt);
    anchor.previous = tops[low - 1];
    tops[low] = anchor;
  }
  const run: Anchor[] = [];
  for (let anchor = tops.at(-1); anchor; anchor = anchor.previous) run.push(anchor);
  return run.reverse();
}

/** The last resort. Sides of equal length are compared in step. */
function lineByLine(old: LineList, now: LineList, span: LineEdit): LineEdit[] {
  const shift = span.newStart - span.oldStart;
  if (span.newEnd - span.oldEnd !== shift) return [span];
  const edits: LineEdit[] = [];
  for (let at = span.oldStart; at < span.oldEnd; at++) {
    if (old.at(at) !== now.at(at + shift))
      append(edits, { oldStart: at, oldEnd: at + 1, newStart: at + shift, newEnd: at + shift + 1 });
  }
  return edits;
}
