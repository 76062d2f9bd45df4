// One change as it is stored: a line of JSON, then the bytes that the line counts. docs/writing.md describes it.

import { closeSync, openSync, readFileSync, readSync, writeFileSync } from "node:fs";
import { fromNewerRelease } from "../host/state-folder.js";
import { commonEnds } from "../host/text/common-ends.js";
import type { Step } from "./change.js";
import { type Entry, NO_BYTES } from "./entry.js";

const VERSION = 1;

export interface ChangeFacts {
  id: string;
  /** ISO 8601. */
  time: string;
  tool: string;
  workspace: string;
  /** Null for a one-shot call. */
  session: string | null;
  /** The id of the change that this one took back. */
  undoes?: string;
  /** The command that was running, for a change that did not take the write path. */
  command?: string;
}

export interface ChangeRecord extends ChangeFacts {
  steps: readonly Step[];
}

interface StoredEntry extends Omit<Entry, "bytes"> {
  /** How many bytes of the body are this entry's. */
  stored: number;
  /** For `after`: how many bytes it shares with `before` at its start and its end. Those are not stored twice. */
  shared?: [number, number];
}

export interface RecordHeader extends ChangeFacts {
  version: number;
  steps: (Pick<Step, "path" | "from"> & { before?: StoredEntry; after?: StoredEntry })[];
}

/** Gives the number of bytes written. */
export function writeRecord(file: string, { steps, ...facts }: ChangeRecord): number {
  const olds = new Map(steps.map(({ path, before }) => [path, before?.bytes]));
  const body: Buffer[] = [];
  const store = ({ kind, bytes, mode, owner }: Entry, base?: Buffer): StoredEntry => {
    const { start, end } = commonEnds(base ?? NO_BYTES, bytes);
    body.push(bytes.subarray(start, bytes.length - end));
    return { kind, mode, owner, stored: bytes.length - start - end, shared: base && [start, end] };
  };
  const stored = steps.map(({ path, from, before, after }) => ({
    path,
    from,
    before: before && store(before),
    after: after && store(after, olds.get(from ?? path)),
  }));
  const header: RecordHeader = { version: VERSION, ...facts, steps: stored };
  const whole = Buffer.concat([Buffer.from(`${JSON.stringify(header)}\n`), ...body]);
  writeFileSync(file, whole, { mode: 0o600 });
  return whole.length;
}

/** Undefined if the record is damaged or was never finished. */
export function readRecord(file: string): ChangeRecord | undefined {
  const whole = readFileSync(file);
  let at = whole.indexOf("\n") + 1;
  const header = parseHeader(whole.subarray(0, at), file);
  if (!header) return undefined;
  const take = ({ stored, shared: _, ...traits }: StoredEntry): Entry => {
    at += stored;
    return { ...traits, bytes: whole.subarray(at - stored, at) };
  };
  const steps = header.steps.map(({ before, after, ...where }) => ({
    ...where,
    before: before && take(before),
    after: after && take(after),
  }));
  if (at !== whole.length) return undefined;

  const olds = new Map(steps.map(({ path, before }) => [path, before?.bytes]));
  for (const [index, { path, from, after }] of steps.entries()) {
    const [start, end] = header.steps[index]?.after?.shared ?? [0, 0];
    const base = olds.get(from ?? path);
    if (after && base)
      after.bytes = Buffer.concat([base.subarray(0, start), after.bytes, base.subarray(base.length - end)]);
  }
  return { ...header, steps };
}

/** Reads no more than the first line. Undefined if that is damaged. */
export function readHeader(file: string): RecordHeader | undefined {
  const descriptor = openSync(file, "r");
  try {
    for (let size = 4096; ; size *= 8) {
      const start = Buffer.allocUnsafe(size);
      const length = readSync(descriptor, start, 0, size, 0);
      const end = start.subarray(0, length).indexOf("\n");
      if (end >= 0 || length < size) return parseHeader(start.subarray(0, end + 1), file);
    }
  } finally {
    closeSync(descriptor);
  }
}

function parseHeader(line: Buffer, file: string): RecordHeader | undefined {
  let header: Partial<RecordHeader> | null;
  try {
    header = JSON.parse(line.toString());
  } catch {
    return undefined;
  }
  if ((header?.version ?? 0) > VERSION) throw fromNewerRelease(file);
  return header?.version === VERSION && Array.isArray(header.steps) ? (header as RecordHeader) : undefined;
}
