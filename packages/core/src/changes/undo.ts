import { readdirSync } from "node:fs";
import { join } from "node:path";
import { ToolError } from "../contract/errors.js";
import type { Place } from "../contract/tool.js";
import { linkLocation } from "../host/paths.js";
import { detectFormat } from "../host/text/decode.js";
import type { Step } from "./change.js";
import { hunksBetween } from "./diff/change-diff.js";
import { shortHunks } from "./diff/short-diff.js";
import type { Draft } from "./draft.js";
import { type Entry, sameContent } from "./entry.js";
import { mergeLines } from "./merge.js";
import type { ChangeRecord } from "./record.js";

/** Stages what takes a change back, keeping what was done since wherever the two do not meet. */
export async function stageUndo({ id, steps }: ChangeRecord, draft: Draft, place: Place): Promise<void> {
  draft.undoes = id;
  const refuse = async ({ path, after }: Step, what: string, now?: Entry): Promise<never> => {
    const hunks = now && after && (await hunksBetween(after.bytes, now.bytes));
    throw new ToolError(
      "conflict",
      `Change ${id} cannot be undone: ${place.display(path)} ${what}. Nothing was written.`,
      "Undo the later change first (file_history lists them), or edit the file yourself.",
      { detail: hunks && shortHunks(hunks) },
    );
  };
  const byPath = new Map(steps.map((step) => [step.path, step]));
  const movedAway = new Set(steps.map(({ from }) => from));
  // Deepest first, so that a folder is judged by what will be left in it.
  for (const step of steps.toSorted((a, b) => b.path.length - a.path.length)) {
    if (movedAway.has(step.path)) continue;
    if (linkLocation(step.path) !== step.path) await refuse(step, "now lies behind a symlink");
    const source = step.from === undefined ? step : (byPath.get(step.from) ?? step);
    const now = draft.entry(step.path);
    if (source !== step) {
      const inTheWay = draft.entry(source.path);
      if (!now && sameContent(inTheWay, source.before)) continue;
      if (inTheWay && inTheWay.kind !== "folder") await refuse(source, "exists again");
      if (inTheWay && now?.kind !== "folder") await refuse(source, "is now a folder");
    }
    const wanted = reverted(source.before, step.after, now);
    if (wanted === CLASH) return refuse(step, clashOf(step, now), now);
    const isOccupied =
      now?.kind === "folder" && readdirSync(step.path).some((name) => !draft.removes(join(step.path, name)));
    if (source !== step) {
      if (!draft.entry(source.path)) draft.restore(source.path, wanted, step.path);
      if (!isOccupied) draft.restore(step.path, undefined);
    } else if (!isOccupied || wanted?.kind === "folder") draft.restore(step.path, wanted);
    else if (wanted) await refuse(step, "is a folder that has since been filled");
  }
}

const CLASH = Symbol("clash");

function clashOf({ before, from }: Step, now: Entry | undefined): string {
  if (!now) return "has since been removed or moved";
  return before || from ? "has since been changed in the same place" : "has been changed since it was made";
}

/** `now`, less the change from `before` to `after`. */
function reverted(before: Entry | undefined, after: Entry | undefined, now: Entry | undefined) {
  if (!before || !after || !now) return sameContent(now, after) ? before : sameContent(now, before) ? now : CLASH;
  if (now.kind !== after.kind) return sameContent(now, before) ? now : CLASH;
  const bytes = sameContent(now, after)
    ? before.bytes
    : now.kind === "file" && merged(after.bytes, before.bytes, now.bytes);
  if (!bytes) return CLASH;
  return { ...before, bytes, mode: before.mode === after.mode ? now.mode : before.mode, owner: now.owner };
}

/** Merges bytes and not decoded text, so that none is re-encoded. */
function merged(base: Buffer, one: Buffer, other: Buffer): Buffer | undefined {
  if (base.equals(one) || one.equals(other)) return other;
  const encodings = [base, one, other].map((bytes) => detectFormat(bytes)?.encoding);
  const wide = encodings.find((encoding) => encoding?.startsWith("utf-16"));
  if (encodings.some((encoding) => !encoding || (wide && encoding !== wide))) return undefined;
  if (wide && [base, one, other].some(({ length }) => length % 2 !== 0)) return undefined;
  const units = wide ? "utf16le" : "latin1";
  const inOrder = (bytes: Buffer) => (wide === "utf-16be" ? Buffer.from(bytes).swap16() : bytes);
  const view = (bytes: Buffer) => inOrder(bytes).toString(units);
  const text = mergeLines(view(base), view(one), view(other));
  return text === undefined ? undefined : inOrder(Buffer.from(text, units));
}
