import { existsSync } from "node:fs";
import type { ToolContext } from "../contract/tool.js";
import { someOf } from "../contract/wording.js";
import { contains } from "../host/paths.js";
import { renamePatiently } from "../host/platform/rename.js";
import { rollBack } from "./apply.js";
import type { Journal } from "./journal/journal.js";
import { concerns, type Notice, readNotices, writeNotices } from "./journal/notices.js";
import { type ChangeRecord, readRecord } from "./journal/record.js";
import { noticesFile, pendingFile } from "./journal-paths.js";

type Caller = Pick<ToolContext, "settings" | "roots" | "display" | "warn">;

/** Rolls back a change whose process died, and tells the caller of those in its roots. Needs the write lock. */
export async function recover(journal: Journal, caller: Caller): Promise<void> {
  const { home } = caller.settings;
  if (existsSync(pendingFile(home))) await rollBackPending(journal, caller);
  if (!existsSync(noticesFile(home))) return;
  const notices = readNotices(home);
  const others = notices.filter((notice) => !concerns(notice, caller.roots));
  for (const notice of notices) if (!others.includes(notice)) tell(notice, caller);
  if (others.length < notices.length) writeNotices(home, others);
}

async function rollBackPending(journal: Journal, caller: Caller): Promise<void> {
  const { home } = caller.settings;
  const record = await readRecord(home, pendingFile(home));
  if (!record) {
    const kept = `${pendingFile(home)}.damaged`;
    renamePatiently(pendingFile(home), kept);
    caller.warn(
      `A call was interrupted while writing, here or in another workspace, and its record (${kept}) is damaged. Nothing was rolled back: its files may be partly changed.`,
    );
    return;
  }
  const { id, time, tool, workspace, steps } = record;
  const notice = { id, time, tool, workspace, left: abandon(record, journal) };
  if (steps.some(({ path }) => caller.roots.some((root) => contains(root, path)))) tell(notice, caller);
  else writeNotices(home, [...readNotices(home), notice]);
}

function tell({ id, tool, left }: Notice, caller: Caller): void {
  const rest = left.length ? ` ${leftBehind(left, id, caller)}` : "";
  caller.warn(`An earlier ${tool} call was interrupted while writing, and has been rolled back.${rest}`);
}

/** Rolls back. The record stays in the journal if it holds the only copy of something. */
export function abandon(record: ChangeRecord, journal: Journal): string[] {
  const left = rollBack(record.steps, record.id);
  if (left.length) journal.keep(record);
  else journal.discard();
  return left;
}

export const leftBehind = (left: string[], id: string, { display }: Pick<Caller, "display">) =>
  `Not put back, being changed since or not writable: ${someOf(left.map(display))}. The old content is kept as change ${id}.`;
