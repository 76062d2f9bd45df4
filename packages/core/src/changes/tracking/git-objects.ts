// Reads a repository's index and objects. Nothing here writes to it, or runs a program that its configuration names.
import { statSync } from "node:fs";
import { join } from "node:path";
import { LRUCache } from "lru-cache";
import { MEGABYTE } from "../../contract/limits.js";
import { blobId } from "../../host/digest.js";
import { findProgram, searchPathOutside } from "../../host/process/find-program.js";
import { runProgram } from "../../host/process/run-program.js";
import type { Repository } from "../../host/repository.js";
import { yieldToEventLoop } from "../../host/waiting.js";

/** Names count from the repository's top, with `/`. */
export interface GitIndex {
  ids: Map<string, string>;
  folders: Set<string>;
}

const TIME_LIMIT_MS = 60_000;
const indexes = new LRUCache<string, GitIndex>({
  maxSize: 600_000,
  sizeCalculation: ({ ids }) => ids.size + 100,
  ttl: 60_000,
  ttlAutopurge: true,
});

/** Differs whenever git has written the index. */
export function indexStamp({ gitDir }: Repository): string {
  const stats = statSync(join(gitDir, "index"), { throwIfNoEntry: false });
  return [stats?.ino, stats?.ctimeMs, stats?.size].join();
}

/** The tracked files. There are none if git cannot say, and then every file is copied. */
export async function readIndex(repository: Repository, roots: readonly string[]): Promise<GitIndex> {
  const key = `${repository.gitDir}\0${indexStamp(repository)}`;
  const known = indexes.get(key);
  if (known) return known;
  const index: GitIndex = { ids: new Map(), folders: new Set() };
  const records = (await git(repository, roots, ["ls-files", "--stage", "-z"])).toString().split("\0");
  for (const [number, record] of records.entries()) {
    if (number % 2000 === 0) await yieldToEventLoop();
    const name = record.slice(record.indexOf("\t") + 1);
    index.ids.set(name, record.slice(7, record.indexOf(" ", 7)));
    for (let end = name.lastIndexOf("/"); end > 0; end = name.lastIndexOf("/", end - 1)) {
      if (index.folders.has(name.slice(0, end))) break;
      index.folders.add(name.slice(0, end));
    }
  }
  indexes.set(key, index);
  return index;
}

/** The blobs that git still has, by id. Each is checked against its id. */
export async function readBlobs(repository: Repository, roots: readonly string[], ids: readonly string[]) {
  const output = await git(repository, roots, ["cat-file", "--batch", "--buffer"], `${ids.join("\n")}\n`);
  const blobs = new Map<string, Buffer>();
  for (let at = 0, end = output.indexOf("\n"); end > 0; end = output.indexOf("\n", at)) {
    await yieldToEventLoop();
    const [, type, size] = output.toString("latin1", at, end).split(" ");
    at = end + 1;
    if (type !== "blob") continue;
    const bytes = output.subarray(at, at + Number(size));
    blobs.set(blobId(bytes), bytes);
    at += bytes.length + 1;
  }
  return blobs;
}

async function git({ top, gitDir }: Repository, roots: readonly string[], args: string[], stdin?: string) {
  // It runs outside the sandbox, so it must not be a git that a command has put in the roots.
  const program = findProgram("git", { ...process.env, PATH: searchPathOutside(roots, process.env.PATH) });
  if (!program) return Buffer.alloc(0);
  const outcome = await runProgram({
    program,
    args: ["-c", "core.fsmonitor=false", `--git-dir=${gitDir}`, `--work-tree=${top}`, ...args],
    cwd: top,
    // A partial clone would fetch a missing object, and a replace ref would swap one.
    env: { GIT_ALLOW_PROTOCOL: "none", GIT_NO_LAZY_FETCH: "1", GIT_NO_REPLACE_OBJECTS: "1", GIT_OPTIONAL_LOCKS: "0" },
    stdin,
    timeout: TIME_LIMIT_MS,
    maxBytes: 256 * MEGABYTE,
  }).catch(() => undefined);
  return outcome?.stdout ?? Buffer.alloc(0);
}
