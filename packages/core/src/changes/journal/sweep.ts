import { rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { DAY_MS, MEGABYTE } from "../../contract/limits.js";
import { digest } from "../../host/digest.js";
import { namesIn } from "../../host/paths.js";
import { yieldToEventLoop } from "../../host/waiting.js";
import { expireCheckpoints } from "./checkpoints.js";
import { chunksFolder } from "./chunks.js";
import { entriesIn, type RecordHeader, readHeader } from "./record.js";
import { type RecordFile, recordFiles } from "./record-files.js";
import { verdictFile } from "./verdicts.js";

export const JOURNAL_LIMITS = { bytes: 1024 * MEGABYTE, changes: 10_000, days: 30 };

/** A sweep goes below the limits, so that the next write does not need another. */
const SWEPT_SHARE = 0.9;

interface Weighed extends RecordFile {
  /** Missing if the record is damaged. */
  facts?: Pick<RecordHeader, "workspace" | "session" | "parent">;
  modified: number;
  /** The chunks that no newer change of its workspace uses. */
  chunks: string[];
  /** Its own size and that of `chunks`. */
  bytes: number;
  /** What its workspace holds, from its newest change down to this one. */
  depth: { changes: number; bytes: number };
}

/**
 * Removes changes until the rest are within the limits, and gives the totals. The workspace that holds most loses its
 * oldest first, so a busy one cannot push out the changes of a quiet one.
 */
export async function sweep(home: string): Promise<{ changes: number; bytes: number }> {
  const oldest = Date.now() - JOURNAL_LIMITS.days * DAY_MS;
  const { records, isAllKnown } = await weigh(home);
  const young = records.filter(({ modified }) => modified >= oldest);
  const fewEnough = young
    .sort((a, b) => a.depth.changes - b.depth.changes)
    .slice(0, JOURNAL_LIMITS.changes * SWEPT_SHARE);
  const kept = new Set<Weighed>();
  let bytes = 0;
  for (const record of fewEnough.sort((a, b) => a.depth.bytes - b.depth.bytes)) {
    if (bytes + record.bytes > JOURNAL_LIMITS.bytes * SWEPT_SHARE) break;
    bytes += record.bytes;
    kept.add(record);
  }
  const dropped = records.filter((record) => !kept.has(record));
  // First, so that a kill cannot leave a checkpoint that seems whole and is not.
  expireCheckpoints(
    home,
    dropped.flatMap(({ facts, number }) => (facts ? [{ ...facts, number }] : [])),
    oldest,
  );
  const used = new Set([...kept].flatMap(({ chunks }) => chunks));
  const unused = isAllKnown ? namesIn(chunksFolder(home)).filter((name) => !used.has(name)) : [];
  for (const file of [
    ...dropped.flatMap(({ file, id }) => [verdictFile(home, id), file]),
    ...unused.map((name) => join(chunksFolder(home), name)),
  ]) {
    await yieldToEventLoop();
    rmSync(file, { force: true });
  }
  return { changes: kept.size, bytes };
}

/** `isAllKnown` is false if a newer release wrote a record, whose chunks cannot then be told. */
async function weigh(home: string): Promise<{ records: Weighed[]; isAllKnown: boolean }> {
  const workspaces = new Map<string, { chunks: Set<string>; changes: number; bytes: number; modified: number }>();
  const sizeOf = (chunk: string) => statSync(join(chunksFolder(home), chunk), { throwIfNoEntry: false })?.size ?? 0;
  const records: Weighed[] = [];
  let isAllKnown = true;
  for (const record of recordFiles(home)) {
    await yieldToEventLoop();
    let header: RecordHeader | undefined;
    try {
      header = readHeader(record.file);
    } catch {
      isAllKnown = false;
    }
    const key = header ? digest(header.workspace) : record.scope;
    const held = workspaces.get(key) ?? { chunks: new Set<string>(), changes: 0, bytes: 0, modified: Infinity };
    workspaces.set(key, held);
    const named = new Set(header ? entriesIn(header).flatMap((entry) => entry.chunks ?? []) : []);
    const chunks = [...named].filter((chunk) => !held.chunks.has(chunk));
    for (const chunk of chunks) held.chunks.add(chunk);
    const { size, mtimeMs } = statSync(record.file);
    const bytes = chunks.reduce((sum, chunk) => sum + sizeOf(chunk), size);
    held.changes++;
    held.bytes += bytes;
    // A change must not outlive a newer one, which answers for the chunks that they share, even if the clock was set back.
    held.modified = Math.min(held.modified, mtimeMs);
    const facts = header && { workspace: header.workspace, session: header.session, parent: header.parent };
    const depth = { changes: held.changes, bytes: held.bytes };
    records.push({ ...record, facts, modified: held.modified, chunks, bytes, depth });
  }
  return { records, isAllKnown };
}
