import { splitLines } from "../../host/text/line-ending.js";
import { diffLines, type LineEdit } from "../diff/line-diff.js";
import { countsOf, Identity, type Span } from "./identity.js";

export interface Versions {
  before: string;
  after: string;
  now: string;
}

/** An edit from `after` back to `before` that has no sure place, with the lines of `after` that it needs. */
export interface LineClash extends Span {
  edit: LineEdit;
  /** The edit's own lines may be untouched: it is those that identify them that have changed. */
  isNearby: boolean;
}

interface Block extends Span {
  edits: LineEdit[];
}

/**
 * `now` with the change from `before` to `after` taken out. A diff of `after` and `now` would be a guess: among like
 * records it pairs one's lines with another's. So each edit is looked for together with the lines that identify it.
 */
export function revertLines(versions: Versions): string | LineClash {
  const [before, after, now] = [splitLines(versions.before), splitLines(versions.after), splitLines(versions.now)];
  const [inAfter, inNow] = [countsOf(after), countsOf(now)];
  const placeNow = new Map(now.map((line, at) => [line, at]));
  const identity = new Identity(after, before, (line) => inAfter.get(line) === 1 && (inNow.get(line) ?? 0) <= 1);

  /** Where `lines`, which stand for the span, start in `now`. */
  const locate = (lines: string[], { start, end }: Span): number | undefined => {
    const anchor = lines.findIndex((line) => inNow.get(line) === 1 && inAfter.get(line) === 1);
    const isWholeFile = start === 0 && end === after.length;
    if (anchor < 0 && !isWholeFile) return undefined;
    const at = anchor < 0 ? 0 : (placeNow.get(lines[anchor] ?? "") ?? 0) - anchor;
    if (!lines.every((line, offset) => now[at + offset] === line)) return undefined;
    // Where no anchor closes the span, a like line beyond it could be the one that belongs inside.
    const isOpen = (edge: number, beyond: number) =>
      !identity.isAnchor(edge) && now[beyond] !== undefined && (lines.length === 0 || lines.includes(now[beyond]));
    const isDoubtful =
      (start === 0 && isOpen(0, at - 1)) || (end === after.length && isOpen(end - 1, at + lines.length));
    return isDoubtful ? undefined : at;
  };
  const revertedIn = ({ start, end }: Span, edits: LineEdit[]) => [
    ...edits.flatMap((edit, index) => [
      ...after.slice(edits[index - 1]?.oldEnd ?? start, edit.oldStart),
      ...before.slice(edit.newStart, edit.newEnd),
    ]),
    ...after.slice(edits.at(-1)?.oldEnd, end),
  ];
  const isRevertedAlready = (block: Block) => {
    const wider = identity.toAnchors(block);
    const lines = revertedIn(wider, block.edits);
    const kept = new Set(lines);
    const isGone = (at: number) => !identity.isAnchor(at) || kept.has(after[at] ?? "") || !inNow.has(after[at] ?? "");
    const isEnclosed = (at: number | undefined) =>
      at !== undefined &&
      (wider.start < block.start || at === 0) &&
      (wider.end > block.end || at + lines.length === now.length);
    return (
      after.slice(block.start, block.end).every((_, at) => isGone(block.start + at)) && isEnclosed(locate(lines, wider))
    );
  };

  const placed: (Span & { block: Block })[] = [];
  for (const block of blocksOf(diffLines(after, before), identity)) {
    const start = locate(after.slice(block.start, block.end), block);
    if (start !== undefined) placed.push({ start, end: start + block.end - block.start, block });
    else if (!isRevertedAlready(block)) return clashIn(block, after, now, identity);
  }
  const parts: string[] = [];
  let done = 0;
  for (const { start, end, block } of placed.sort((a, b) => a.start - b.start)) {
    if (start < done) return clashIn(block, after, now, identity);
    parts.push(now.slice(done, start).join(""), revertedIn(block, block.edits).join(""));
    done = end;
  }
  const merged = [...parts, now.slice(done).join("")].filter(Boolean);
  const last = placed.at(-1)?.block;
  // The change gave the last line its line break, and lines have since been added after it.
  const joinsLines = !merged.slice(0, -1).every((part) => part.endsWith("\n"));
  return joinsLines && last ? clashIn(last, after, now, identity) : merged.join("");
}

/** The edits, grouped where their spans overlap. */
function blocksOf(edits: LineEdit[], identity: Identity): Block[] {
  const blocks: Block[] = [];
  for (const edit of edits) {
    let block: Block = { ...identity.spanOf(edit), edits: [edit] };
    for (let last = blocks.at(-1); last && last.end > block.start; last = blocks.at(-1)) {
      blocks.pop();
      for (const each of block.edits) last.edits.push(each);
      block = { start: Math.min(last.start, block.start), end: Math.max(last.end, block.end), edits: last.edits };
    }
    blocks.push(block);
  }
  return blocks;
}

/** The block's edit that later changes overlap, or else come nearest to. */
function clashIn({ edits, start, end }: Block, after: string[], now: string[], identity: Identity): LineClash {
  const later = diffLines(after, now).find((each) => each.oldEnd >= start && each.oldStart <= end);
  const gap = (edit: LineEdit) => (later ? Math.max(later.oldStart - edit.oldEnd, edit.oldStart - later.oldEnd) : 0);
  const edit = edits.reduce((nearest, each) => (gap(each) < gap(nearest) ? each : nearest));
  return { edit, ...identity.spanOf(edit), isNearby: gap(edit) >= 0 && edit.oldEnd > edit.oldStart };
}
