import { parentsOf } from "./blocks.js";
import { opensBlock, shallowest } from "./characters.js";
import { type IndentSample, IndentStyle } from "./indent-style.js";

/** A line that is not empty: of the old text, of the new one, or of both. */
export interface Row {
  /** Absent for a new line, and for one that is quoted from its middle. */
  sample?: IndentSample;
  /** The indentation in the new text. Absent for a removed line. */
  wanted?: string;
  text: string;
  /** The old text starts with this line. A quotation often leaves out the indentation there. */
  opensOld?: boolean;
  opensNew?: boolean;
}

const isOpener = (row?: Row) => opensBlock(row?.text ?? "");
const isCloser = (row?: Row) => /^(?:[})\]]|<\/|(?:end|fi|done|esac)\b)/.test(row?.text ?? "");
const isKept = ({ sample, wanted }: Row) => sample !== undefined && wanted !== undefined;
const isAdded = (row?: Row) => row?.wanted !== undefined && !row.sample;

/**
 * The file's indentation for each row of the new text; undefined where it cannot be determined.
 *
 *     quoted lines   sent at 0 and 2 spaces, in the file at 1 and 2 tabs
 *     added line     sent at 4 spaces, gets 3 tabs
 */
export function reindent(rows: readonly Row[], unit: string): (string | undefined)[] {
  const asSent = rows.map(({ wanted }) => wanted);
  if (hasFileIndentation(rows) && movedRows(rows, asSent).length === 0) return asSent;
  const indents = convertIndents(rows, unit);
  if (!indents) return [];
  const [before, after] = [parentsOf(rows.map(({ sample }) => sample?.sent)), parentsOf(asSent)];
  return movedRows(rows, indents).some((at) => before[at] === after[at]) ? [] : indents;
}

/** The rows that `indents` would put in another block than the file has them in. Inside brackets, depth moves nothing. */
function movedRows(rows: readonly Row[], indents: readonly (string | undefined)[]): number[] {
  const before = parentsOf(rows.map(({ sample }) => sample?.file));
  const after = parentsOf(rows.map(({ wanted }, at) => (wanted === undefined ? undefined : indents[at])));
  const isInBrackets = (at: number) => /[{([]$/.test(rows[before[at] ?? -1]?.text ?? "");
  return rows.flatMap((row, at) => (isKept(row) && before[at] !== after[at] && !isInBrackets(at) ? at : []));
}

/**
 * Whether the edit changes depths in a way that rests on the sender's idea of them. With `bareFirst`, the quotation
 * starts at its first line's first word, and so does the new text.
 */
function changesDepths(rows: readonly Row[], bareFirst: boolean): boolean {
  const floor = shallowest(rows.flatMap(({ sample, opensOld }) => (opensOld ? sample?.file : sample?.sent) ?? []));
  return rows.some(({ sample, wanted, opensOld, opensNew }) => {
    if (wanted === undefined || (bareFirst && opensNew && wanted === "")) return false;
    if (bareFirst && (opensOld || !sample)) return wanted.length < floor.length;
    return sample !== undefined && wanted !== sample.sent;
  });
}

function convertIndents(rows: readonly Row[], unit: string): (string | undefined)[] | undefined {
  const first = rows.find(({ opensOld }) => opensOld)?.sample;
  const all = rows.flatMap(({ sample }) => sample ?? []);
  const trusted = first && isOnlyFirstLineOff(first, rows, unit) ? all.filter((sample) => sample !== first) : all;
  const style = styleOf(trusted, rows, unit, trusted === all);
  const { sample: usual = { sent: "", file: "" }, share } = style.commonShift(trusted);
  // Where the quoted depths are off in more than one way, nothing tells which of them a change of depth counts from.
  const isWhole = rows.every(({ sample, wanted }) => style.convertsWhole(sample?.sent) && style.convertsWhole(wanted));
  const isIrregular =
    all.length > 1 && (share < 1 || trusted !== all || !isWhole || !style.leadsTo(unit) || !keepsDepthsApart(all));
  if (isIrregular && changesDepths(rows, trusted !== all && first?.sent === "")) return undefined;
  const majority = share > 0.5 || trusted.length === 0 ? usual : undefined;
  const sampleOf = (row?: Row) => (trusted === all || row?.sample !== first ? row?.sample : undefined);

  const indents: (string | undefined)[] = [];
  while (indents.length < rows.length) {
    const start = indents.length;
    const row = rows[start];
    if (row?.wanted === undefined || row.wanted === row.sample?.sent) {
      indents.push(row?.sample?.file);
    } else if (row.opensNew && first && trusted !== all) {
      indents.push(style.relativeTo(first, row.wanted));
    } else if (row.sample) {
      indents.push(style.relativeTo(sampleOf(row) ?? usual, row.wanted));
    } else {
      let end = start;
      while (isAdded(rows[end])) end++;
      const [above, below] = [rows[start - 1], rows[end]].map((near) => near && { ...near, sample: sampleOf(near) });
      const run = { rows: rows.slice(start, end), above, below };
      const anchor = !first && mayBeAtFileDepth(run) ? undefined : anchorOf(run, style, majority, share === 1);
      for (const { wanted = "" } of run.rows) indents.push(anchor && style.relativeTo(anchor, wanted));
    }
  }
  return indents;
}

/** A change of unit can seem to explain a wrong depth: from 4 spaces to 2, both 2 and 4 become 2. */
function keepsDepthsApart(samples: IndentSample[]): boolean {
  return new Set(samples.map(({ sent }) => sent)).size === new Set(samples.map(({ file }) => file)).size;
}

function styleOf(samples: IndentSample[], rows: readonly Row[], unit: string, withFirst: boolean): IndentStyle {
  const sent = rows.flatMap(({ sample, wanted, opensOld, opensNew }) => [
    ...(sample && (withFirst || !opensOld) ? [sample.sent] : []),
    ...(wanted !== undefined && (withFirst || !opensNew) ? [wanted] : []),
  ]);
  return IndentStyle.fitting(samples, [...new Set(sent)], unit);
}

/** Whether only the old text is misindented: each line that the new text keeps is indented as in the file. */
function hasFileIndentation(rows: readonly Row[]): boolean {
  const kept = rows.filter(isKept);
  return (
    kept.some(({ sample, wanted }) => wanted !== sample?.sent) &&
    kept.every(({ sample, wanted }) => wanted === sample?.file) &&
    shallowest(rows.flatMap(({ wanted }) => wanted ?? [])) ===
      shallowest(rows.flatMap(({ sample }) => sample?.file ?? []))
  );
}

/** Whether the first line's indentation is wrong on its own, and so says nothing about the lines below. */
function isOnlyFirstLineOff(first: IndentSample, rows: readonly Row[], unit: string): boolean {
  if (first.sent === first.file) return false;
  const others = rows.flatMap(({ sample }) => (sample && sample !== first ? sample : []));
  if (others.length === 0) return first.sent === "" && continuesAtFileDepth(first, rows);
  if (others.every(({ sent, file }) => sent === file)) return true;
  if (others.every(({ sent }) => sent === first.sent)) return false;
  const together = [first, ...others];
  const explains = (samples: IndentSample[]) =>
    styleOf(samples, rows, unit, samples === together).commonShift(samples).share;
  return explains(others) === 1 && explains(together) < 1;
}

/** For one line quoted without its indentation: whether the lines added below it come with theirs. */
function continuesAtFileDepth(first: IndentSample, rows: readonly Row[]): boolean {
  const [top, ...below] = rows.filter(({ wanted }) => wanted !== undefined);
  const least = shallowest(below.map(({ wanted = "" }) => wanted));
  if (least === "" || least[0] !== first.file[0]) return false;
  return isOpener(top)
    ? least.length > first.file.length || below.some((row) => row.wanted === least && isCloser(row))
    : true;
}

interface Run {
  rows: Row[];
  above?: Row;
  below?: Row;
}

/** A hunk may misindent only its context. Added lines at the file's own depth may then be right as they are. */
function mayBeAtFileDepth({ rows, above, below }: Run): boolean {
  const depth = shallowest(rows.map(({ wanted = "" }) => wanted));
  const near = [above?.sample, below?.sample].filter((sample) => sample !== undefined);
  if (isOpener(above) && above?.sample?.file === depth) return false;
  return near.every(({ sent }) => sent.length + 1 < depth.length) && near.some(({ file }) => file === depth);
}

/** The line by which a run of added lines is indented. */
function anchorOf(
  run: Run,
  style: IndentStyle,
  majority: IndentSample | undefined,
  regular: boolean,
): IndentSample | undefined {
  const near = [run.above?.sample, run.below?.sample].filter((sample) => sample !== undefined);
  const depth = shallowest(run.rows.map(({ wanted = "" }) => wanted));
  // Context lines that lack a diff's leading space are one column short, and the added lines are not.
  const isColumnOff = (sample: IndentSample) =>
    /^[+-] $/.test(style.shiftOf(sample) ?? "") && sample.sent.length % 2 === 1 && depth.length % 2 === 0;
  if (near.some(isColumnOff)) return { sent: "", file: "" };
  if (regular || near.length === 0) return near[0] ?? majority;

  const level = near.filter(({ sent }) => sent === depth);
  const [one, other = one] = level.length > 0 ? level : near;
  if (!one || !other) return undefined;
  // Where the edit has lost all indentation, nothing tells how deep the inside of a block is.
  const flat = level.length === near.length && run.rows.every(({ wanted }) => wanted === depth);
  if (flat && depth === "" && one.file !== "" && run.rows.some(isOpener)) return undefined;
  if (flat && !run.below?.sample && isOpener(run.above) && !isCloser(run.rows[0])) return undefined;
  if (style.relativeTo(one, depth) === style.relativeTo(other, depth)) return one;
  if (level.length === 0) return majority;
  if (one.file.length < other.file.length) return isOpener(run.above) ? other : undefined;
  return isCloser(run.below) && !run.rows.some(isCloser) ? one : undefined;
}
