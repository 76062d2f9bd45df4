// One change as it is stored: a line of JSON, its checksum, then the bytes that it counts. docs/writing.md describes it.

import { closeSync, openSync, readFileSync, readSync } from "node:fs";
import { digest } from "../../host/digest.js";
import { fromNewerRelease } from "../../host/state-folder.js";
import { commonEnds } from "../../host/text/common-ends.js";
import { yieldToEventLoop } from "../../host/waiting.js";
import type { Step } from "../change.js";
import { type Entry, hashOf, NO_BYTES } from "../entry.js";
import type { Unflushed } from "../flush.js";
import { loadChunks, storeChunks } from "./chunks.js";

const VERSION = 2;
/** Up to this size, content stays in the record: a file of its own would cost a flush and save little. */
const MAX_INLINE = 16 * 1024;
const CHECKSUM_LINE = digest("").length + 1;

/** What a change takes back. */
export interface Reversal {
  /** For an undo: the id of the change. */
  undoes?: string;
  /** For an undo of a part: the real path of that file or folder. */
  only?: string;
  /** For the restore of a checkpoint: its name, and the ids of the changes since. */
  restores?: { checkpoint: string; changes: string[] };
}

export interface ChangeFacts extends Reversal {
  id: string;
  /** ISO 8601. */
  time: string;
  tool: string;
  workspace: string;
  /** Null for a one-shot call. */
  session: string | null;
  /** For a sub-agent's change: the `session` that started the agent. */
  parent?: string | null;
  /** The git branch that was checked out. */
  branch?: string;
  /** The command that was running, for a change that did not take the write path. */
  command?: string;
  /** What else changed while it ran, and could not be kept. */
  unkept?: string[];
  /** Somebody else is likely to have been at work meanwhile: it is a job's, or another session's command ran too. */
  doubtful?: true;
}

export interface ChangeRecord extends ChangeFacts {
  steps: readonly Step[];
}

export interface StoredEntry extends Omit<Entry, "bytes"> {
  /** Of the whole content. Format 1 has none. */
  hash?: string;
  /** How many bytes of the body are this entry's. */
  stored: number;
  /** In place of bytes in the body. */
  chunks?: string[];
  /** For `after`: how many bytes it shares with `before` at its start and its end. Those are not stored twice. */
  shared?: [number, number];
}

export interface StoredStep extends Pick<Step, "path" | "from"> {
  before?: StoredEntry;
  after?: StoredEntry;
}

export interface RecordHeader extends ChangeFacts {
  version: number;
  steps: StoredStep[];
}

/** Gives the number of bytes that the journal grew by. */
export async function writeRecord(home: string, file: string, { steps, ...facts }: ChangeRecord, unflushed: Unflushed) {
  const olds = new Map(steps.map(({ path, before }) => [path, before?.bytes]));
  const body: Buffer[] = [];
  let chunkBytes = 0;
  const store = async (entry: Entry, base?: Buffer): Promise<StoredEntry> => {
    await yieldToEventLoop();
    const { kind, bytes, mode, owner, replacesLink } = entry;
    const { start, end } = commonEnds(base ?? NO_BYTES, bytes);
    const own = bytes.subarray(start, bytes.length - end);
    const stored: StoredEntry = {
      kind,
      mode,
      owner,
      replacesLink,
      hash: hashOf(entry),
      stored: 0,
      shared: base && [start, end],
    };
    if (own.length <= MAX_INLINE) {
      body.push(own);
      return { ...stored, stored: own.length };
    }
    const { names, added } = await storeChunks(home, own, unflushed);
    chunkBytes += added;
    if (unflushed.isFull) await unflushed.flush();
    return { ...stored, chunks: names };
  };
  const header: RecordHeader = { version: VERSION, ...facts, steps: [] };
  for (const { path, from, before, after } of steps) {
    const old = before && (await store(before));
    header.steps.push({ path, from, before: old, after: after && (await store(after, olds.get(from ?? path))) });
  }
  const line = JSON.stringify(header);
  const whole = Buffer.concat([Buffer.from(`${line}\n${digest(line)}\n`), ...body]);
  unflushed.write(file, whole, "w", 0o600);
  return whole.length + chunkBytes;
}

/** With `paths`, only their steps are loaded. Undefined if any of those is damaged. */
export async function readRecord(home: string, file: string, paths?: ReadonlySet<string>) {
  const whole = readFileSync(file);
  const header = parseHeader(whole, file);
  if (!header) return undefined;
  const bodyStart = whole.indexOf("\n") + 1 + (header.version === 1 ? 0 : CHECKSUM_LINE);
  const inBody = new Map<StoredEntry, Buffer>();
  let at = bodyStart;
  for (const entry of entriesIn(header)) {
    inBody.set(entry, whole.subarray(at, at + entry.stored));
    at += entry.stored;
  }
  // Format 1 has no checksums. What a power cut leaves of it is too short, or zeros.
  const isZeros = () => at > bodyStart && whole.subarray(bodyStart).every((byte) => byte === 0);
  if (header.version === 1 && (at !== whole.length || isZeros())) return undefined;

  const olds = new Map(header.steps.map(({ path, before }) => [path, before]));
  const ownBytes = (entry: StoredEntry) =>
    entry.chunks ? loadChunks(home, entry.chunks) : (inBody.get(entry) ?? NO_BYTES);
  let intact = true;
  const load = (stored: StoredEntry, base?: Buffer): Entry => {
    const { kind, mode, owner, replacesLink, hash, shared: [start, end] = [0, 0] } = stored;
    const own = ownBytes(stored);
    const bytes = base ? Buffer.concat([base.subarray(0, start), own, base.subarray(base.length - end)]) : own;
    const entry = { kind, mode, owner, replacesLink, bytes };
    intact &&= hash === undefined || hash === hashOf(entry);
    return entry;
  };
  const steps: Step[] = [];
  for (const { path, from, ...stored } of header.steps) {
    if (paths && !paths.has(path)) continue;
    await yieldToEventLoop();
    const before = stored.before && load(stored.before);
    const source = from === undefined ? undefined : olds.get(from);
    const after = stored.after && load(stored.after, source ? ownBytes(source) : before?.bytes);
    steps.push({ path, from, before, after });
  }
  const record: ChangeRecord = { ...header, steps };
  return intact ? record : undefined;
}

export const entriesIn = ({ steps }: RecordHeader): StoredEntry[] =>
  steps.flatMap(({ before, after }) => [before, after].filter((entry) => entry !== undefined));

/** Reads little more than the first line. Undefined if that is damaged. */
export function readHeader(file: string): RecordHeader | undefined {
  const descriptor = openSync(file, "r");
  try {
    for (let size = 4000; ; size *= 8) {
      const buffer = Buffer.allocUnsafe(size);
      const start = buffer.subarray(0, readSync(descriptor, buffer, 0, size, 0));
      const end = start.indexOf("\n");
      const isEnough = (end >= 0 && end + CHECKSUM_LINE < size) || start.length < size;
      if (isEnough || start[0] === 0) return parseHeader(start, file);
    }
  } finally {
    closeSync(descriptor);
  }
}

function parseHeader(start: Buffer, file: string): RecordHeader | undefined {
  const end = Math.max(0, start.indexOf("\n"));
  const line = start.subarray(0, end);
  let header: Partial<RecordHeader> | null;
  try {
    header = JSON.parse(line.toString());
  } catch {
    return undefined;
  }
  if ((header?.version ?? 0) > VERSION) throw fromNewerRelease(file);
  const isIntact =
    header?.version === 1
      ? Array.isArray(header.steps) && typeof header.workspace === "string"
      : start.toString("latin1", end + 1, end + CHECKSUM_LINE) === digest(line);
  return isIntact ? (header as RecordHeader) : undefined;
}
