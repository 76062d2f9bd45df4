import { readdirSync } from "node:fs";
import { join } from "node:path";
import { ToolError } from "../contract/errors.js";
import type { ToolContext } from "../contract/tool.js";
import { Locator } from "../host/locator.js";
import { detectFormat } from "../host/text/decode.js";
import { yieldToEventLoop } from "../host/waiting.js";
import type { Step } from "./change.js";
import { patchBetween } from "./diff/change-diff.js";
import { shortHunks } from "./diff/short-diff.js";
import type { Draft } from "./draft.js";
import { type Entry, sameContent } from "./entry.js";
import type { ChangeRecord } from "./record.js";
import { isLargeDiff, runTextJob } from "./text-jobs.js";

type Caller = Pick<ToolContext, "display" | "signal">;

/** Stages the reverse of a change. Later edits are kept unless they overlap it. */
export async function stageUndo({ id, steps }: ChangeRecord, draft: Draft, { display, signal }: Caller): Promise<void> {
  draft.undoes = id;
  const refuse = async ({ path, after }: Step, what: string, now?: Entry): Promise<never> => {
    const hunks = now && after && (await patchBetween(after.bytes, now.bytes));
    throw new ToolError(
      "conflict",
      `Change ${id} cannot be undone: ${display(path)} ${what}. Nothing was written.`,
      "Undo the later change first (file_history lists them), or edit the file yourself.",
      { detail: hunks && shortHunks(hunks) },
    );
  };
  const byPath = new Map(steps.map((step) => [step.path, step]));
  const movedAway = new Set(steps.map(({ from }) => from));
  const locator = new Locator();
  // Deepest first, so that a folder is judged by what will be left in it.
  for (const step of steps.toSorted((a, b) => b.path.length - a.path.length)) {
    if (movedAway.has(step.path)) continue;
    await yieldToEventLoop(signal);
    if (locator.link(step.path) !== step.path) await refuse(step, "now lies behind a symlink");
    const source = step.from === undefined ? step : (byPath.get(step.from) ?? step);
    const now = draft.entry(step.path);
    if (source !== step) {
      const inTheWay = draft.entry(source.path);
      if (!now && sameContent(inTheWay, source.before)) continue;
      if (inTheWay && inTheWay.kind !== "folder") await refuse(source, "exists again");
      if (inTheWay && now?.kind !== "folder") await refuse(source, "is now a folder");
    }
    const wanted = await reverted(source.before, step.after, now, signal);
    if (wanted === CONFLICT) return refuse(step, conflictReason(step, now), now);
    const isOccupied =
      now?.kind === "folder" && readdirSync(step.path).some((name) => !draft.removes(join(step.path, name)));
    if (source !== step) {
      if (!draft.entry(source.path)) draft.restore(source.path, wanted, step.path);
      if (!isOccupied) draft.restore(step.path, undefined);
    } else if (!isOccupied || wanted?.kind === "folder") draft.restore(step.path, wanted);
    else if (wanted) await refuse(step, "is a folder that has since been filled");
  }
}

const CONFLICT = Symbol("conflict");

function conflictReason({ before, from }: Step, now: Entry | undefined): string {
  if (!now) return "has since been removed or moved";
  return before || from ? "has since been changed in the same place" : "has been changed since it was made";
}

/** `now` with the change from `before` to `after` taken out. */
async function reverted(
  before: Entry | undefined,
  after: Entry | undefined,
  now: Entry | undefined,
  signal: AbortSignal,
) {
  if (!before || !after || !now) return sameContent(now, after) ? before : sameContent(now, before) ? now : CONFLICT;
  if (now.kind !== after.kind) return sameContent(now, before) ? now : CONFLICT;
  const bytes = sameContent(now, after)
    ? before.bytes
    : now.kind === "file" && (await merged(after.bytes, before.bytes, now.bytes, signal));
  if (!bytes) return CONFLICT;
  return { ...before, bytes, mode: before.mode === after.mode ? now.mode : before.mode, owner: now.owner };
}

/** Merges bytes and not decoded text, so that none is re-encoded. */
async function merged(base: Buffer, one: Buffer, other: Buffer, signal: AbortSignal) {
  if (base.equals(one) || one.equals(other)) return other;
  const encodings = [base, one, other].map((bytes) => detectFormat(bytes)?.encoding);
  const wide = encodings.find((encoding) => encoding?.startsWith("utf-16"));
  if (encodings.some((encoding) => !encoding || encoding.startsWith("utf-32") || (wide && encoding !== wide)))
    return undefined;
  if (wide && [base, one, other].some(({ length }) => length % 2 !== 0)) return undefined;
  const units = wide ? "utf16le" : "latin1";
  const inOrder = (bytes: Buffer) => (wide === "utf-16be" ? Buffer.from(bytes).swap16() : bytes);
  const view = (bytes: Buffer) => inOrder(bytes).toString(units);
  const texts: [string, string, string] = [view(base), view(one), view(other)];
  const large = texts.some((each) => isLargeDiff(texts[0], each));
  const text = await runTextJob("mergeLines", texts, { large, signal });
  return text === undefined ? undefined : inOrder(Buffer.from(text, units));
}
