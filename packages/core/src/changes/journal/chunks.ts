// Large content is cut into chunks, each stored once under its checksum, so a small edit of a large file adds little.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ensurePrivateFolder, unlessGone } from "../../host/state-folder.js";
import { yieldToEventLoop } from "../../host/waiting.js";
import type { Unflushed } from "../flush.js";
import { journalFolder } from "../journal-paths.js";

const MIN_CHUNK = 8 * 1024;
export const MAX_CHUNK = 40 * 1024;

export const chunksFolder = (home: string): string => join(journalFolder(home), "chunks");

const nameOf = (bytes: Buffer) => createHash("sha256").update(bytes).digest("hex").slice(0, 32);

/** A fixed random number for each byte, for a rolling hash of the last 32. */
const GEAR = Int32Array.from({ length: 256 }, (_, byte) => Number.parseInt(nameOf(Buffer.of(byte)).slice(0, 8), 16));

/**
 * A chunk ends where the rolling hash is lowest. That depends on the content and not on its offset, so the cuts after
 * an insertion fall where they fell before. Unlike a test of the hash's low bits, it finds a cut in repetitive text too.
 */
function chunkEnd(bytes: Buffer, start: number): number {
  if (bytes.length - start <= MAX_CHUNK) return bytes.length;
  let [hash, lowest, end] = [0, 2 ** 31 - 1, start + MAX_CHUNK];
  for (let at = start + MIN_CHUNK - 32; at < start + MAX_CHUNK; at++) {
    hash = ((hash << 1) + (GEAR[bytes[at] ?? 0] ?? 0)) | 0;
    if (hash < lowest && at >= start + MIN_CHUNK) {
      lowest = hash;
      end = at + 1;
    }
  }
  return end;
}

/** Gives the chunks' names, and the bytes that were new. */
export async function storeChunks(home: string, bytes: Buffer, unflushed: Unflushed) {
  const folder = ensurePrivateFolder(chunksFolder(home));
  const names: string[] = [];
  let added = 0;
  for (let start = 0; start < bytes.length; ) {
    const chunk = bytes.subarray(start, chunkEnd(bytes, start));
    const name = nameOf(chunk);
    names.push(name);
    start += chunk.length;
    await yieldToEventLoop();
    // Compared, because a new record must not rest on a chunk that was cut short or damaged.
    if (unlessGone(() => readFileSync(join(folder, name)))?.equals(chunk)) continue;
    unflushed.write(join(folder, name), chunk, "w", 0o600);
    added += chunk.length;
    if (unflushed.isFull) await unflushed.flush();
  }
  if (added > 0) unflushed.addFolder(folder);
  return { names, added };
}

/** A missing chunk is left out, so the content fails its checksum. */
export function loadChunks(home: string, names: readonly string[]): Buffer {
  return Buffer.concat(names.flatMap((name) => unlessGone(() => readFileSync(join(chunksFolder(home), name))) ?? []));
}
