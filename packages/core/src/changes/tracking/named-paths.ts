import { join } from "node:path";
import { systemCode } from "../../contract/errors.js";
import { MAX_FILE_BYTES, MEGABYTE } from "../../contract/limits.js";
import { namesIn } from "../../host/paths.js";
import { yieldToEventLoop } from "../../host/waiting.js";
import { type Entry, isStorable, readEntry, statEntry, statListed } from "../entry.js";

const LIMITS = { entries: 2000, bytes: 50 * MEGABYTE };

/** A file that is too large to keep, or cannot be read. `stamp` tells whether it has changed. */
export interface Unkept {
  kind: "unkept";
  stamp: string;
}

/** An entry that was read from the disk or a snapshot, and not from the journal, knows which file it was. */
export type Found = Entry & { ino?: number; isHardLink?: boolean };

/** What is at a path. Undefined if nothing is, or only a pipe, socket or device. */
export type State = Found | Unkept | undefined;

export const unkept = (mode: number, size: number, mtime: number, ino: number): Unkept => ({
  kind: "unkept",
  stamp: [mode, size, mtime, ino].join(),
});

/** With `limit`, a file of more bytes is not read. */
export function readState(path: string, limit = MAX_FILE_BYTES): State {
  let stats: ReturnType<typeof statEntry>;
  try {
    stats = statListed(path);
    if (!stats || !isStorable(stats)) return undefined;
    if (!stats.isFile() || stats.size <= limit)
      return { ...readEntry(path, stats), ino: stats.ino, isHardLink: stats.isFile() && stats.nlink > 1 };
  } catch (error) {
    if (systemCode(error) === undefined) throw error;
    if (systemCode(error) === "ENOENT") return undefined;
  }
  return unkept(stats?.mode ?? 0, stats?.size ?? 0, stats?.mtimeMs ?? 0, stats?.ino ?? 0);
}

/** The paths outside any snapshot that a call names, such as an ignored `.env`, as they were before it. */
export class NamedPaths {
  readonly states = new Map<string, State>();
  readonly #tops: string[] = [];
  #bytes = 0;

  /** A folder is kept whole, or if that would pass the limits, not at all. */
  async add(top: string, signal: AbortSignal): Promise<void> {
    if (this.states.has(top)) return;
    const paths = listTree(top, LIMITS.entries - this.states.size);
    if (!paths) return;
    this.#tops.push(top);
    for (const path of paths.filter((each) => !this.states.has(each))) {
      await yieldToEventLoop(signal);
      const state = readState(path, Math.min(MAX_FILE_BYTES, LIMITS.bytes - this.#bytes));
      if (state && state.kind !== "unkept") this.#bytes += state.bytes.length;
      this.states.set(path, state);
    }
  }

  /** What was or is now at or below the paths, and the folders that have grown past the limits. */
  list(): { paths: string[]; overgrown: string[] } {
    const listings = this.#tops.map((top) => ({ top, paths: listTree(top, 2 * LIMITS.entries) }));
    return {
      paths: [...this.states.keys(), ...listings.flatMap(({ paths = [] }) => paths)],
      overgrown: listings.filter(({ paths }) => !paths).map(({ top }) => top),
    };
  }
}

/** `top` and all below it, parents first. Undefined if that is more than `most`. */
function listTree(top: string, most: number): string[] | undefined {
  const paths = [top];
  for (const path of paths) {
    if (paths.length > most) return undefined;
    if (!isRealFolder(path)) continue;
    for (const name of namesIn(path)) if (name !== ".git") paths.push(join(path, name));
  }
  return paths;
}

function isRealFolder(path: string): boolean {
  try {
    return statEntry(path)?.isDirectory() ?? false;
  } catch {
    return false;
  }
}
