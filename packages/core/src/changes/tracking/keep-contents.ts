import { closeSync, constants, openSync, readlinkSync, readSync } from "node:fs";
import { join } from "node:path";
import { systemCode } from "../../contract/errors.js";
import { MAX_FILE_BYTES, MEGABYTE } from "../../contract/limits.js";
import { blobId } from "../../host/digest.js";
import { below } from "../../host/paths.js";
import type { Repository } from "../../host/repository.js";
import { yieldToEventLoop } from "../../host/waiting.js";
import { type GitIndex, readIndex } from "./git-objects.js";
import type { Store } from "./store.js";
import { differences, type Folder, isLink, type Leaf, type TreeNode } from "./tree.js";

/** The most that is copied of one root. A file that does not fit is named as not undoable if it changes. */
const MAX_COPIED_BYTES = 1024 * MEGABYTE;
/** Copying this much takes less time than asking git what it holds. */
const COPIED_UNASKED_BYTES = 16 * 1024;
/** Below this, copies stay even if git has come to hold their bytes. */
const WORTH_RELEASING_BYTES = MEGABYTE;

export interface KeepOptions {
  store: Store;
  generation: number;
  roots: readonly string[];
  repositories: readonly Repository[];
  /** Whether the command may destroy objects of this repository, so that none can be relied on. */
  isAtRisk(repository: Repository): boolean;
  signal: AbortSignal;
}

/** Where a file's bytes may be borrowed from. */
interface Lender {
  repository?: Repository;
  /** What git holds may have changed, so files that have not changed are looked at too. */
  recheck: boolean;
}

/**
 * Stores `tree` in place of `old`, and sees to it that each file's bytes can be had again: from git, if its index names
 * a blob with exactly those bytes (git prunes nothing that the index names), or else from a copy.
 */
export async function keepContents(root: string, old: Folder | undefined, tree: Folder, options: KeepOptions) {
  const keeper = new Keeper(options);
  for (const { path, old: was, now } of differences(root, old, tree)) {
    if (was?.children && !now?.children) options.store.putFolder(path, undefined);
    if (was && !was.children) keeper.release(path, was);
    await yieldToEventLoop(options.signal);
  }
  await keeper.folder(root, old, tree, { repository: undefined, recheck: false }, true);
  options.store.setFact("copied_bytes", keeper.copiedBytes);
}

class Keeper {
  copiedBytes: number;
  #unasked = COPIED_UNASKED_BYTES;
  #scratch?: Buffer;
  readonly #indexes = new Map<Repository, GitIndex>();
  readonly #atRisk: Set<Repository>;

  constructor(private readonly options: KeepOptions) {
    this.copiedBytes = options.store.fact("copied_bytes");
    this.#atRisk = new Set(options.repositories.filter(options.isAtRisk));
  }

  release(path: string, leaf: Leaf): void {
    if (!leaf.copied || !leaf.id) return;
    this.options.store.releaseCopy(path, leaf.id, this.options.generation);
    this.copiedBytes -= leaf.size;
    leaf.copied = false;
  }

  async folder(path: string, old: TreeNode | undefined, folder: Folder, outer: Lender, isRoot = false): Promise<void> {
    const { repositories, store, signal } = this.options;
    if (old === folder && !outer.recheck && this.#atRisk.size === 0) return;
    const own =
      folder.index === undefined ? undefined : isRoot ? repositories[0] : repositories.find(({ top }) => top === path);
    const indexChanged = old?.children !== undefined && old.index !== folder.index;
    const lender: Lender = own
      ? { repository: this.#atRisk.has(own) ? undefined : own, recheck: indexChanged || this.#atRisk.has(own) }
      : { ...outer, recheck: outer.recheck || indexChanged };
    let isChanged = old !== folder;
    for (const [name, node] of folder.children) {
      const before = old?.children?.get(name);
      if (node.children) await this.folder(join(path, name), before, node, lender);
      else if (node !== before || (lender.recheck && node.id)) {
        const wasCopied = node.copied;
        await yieldToEventLoop(signal);
        if (node === before) await this.#recheck(join(path, name), node, lender);
        else await this.#keep(join(path, name), node, lender);
        isChanged ||= node.copied !== wasCopied;
      }
    }
    if (isChanged) store.putFolder(path, folder);
  }

  async #keep(path: string, leaf: Leaf, lender: Lender): Promise<void> {
    if (leaf.watchedOnly || leaf.size > MAX_FILE_BYTES) return;
    const isCheap = leaf.size <= this.#unasked;
    this.#unasked -= leaf.size;
    const lent = isCheap ? undefined : await this.#lent(path, lender);
    if (!lent && !this.#fits(leaf)) return;
    const bytes = this.#read(path, leaf);
    if (!bytes) return;
    const id = blobId(bytes);
    if (id === lent || this.#copy(path, leaf, id, bytes)) leaf.id = id;
  }

  async #recheck(path: string, leaf: Leaf, lender: Lender): Promise<void> {
    if (leaf.copied && this.copiedBytes < WORTH_RELEASING_BYTES) return;
    if ((await this.#lent(path, lender)) === leaf.id) return this.release(path, leaf);
    const bytes = leaf.copied || !this.#fits(leaf) ? undefined : this.#read(path, leaf);
    if (bytes && blobId(bytes) === leaf.id) this.#copy(path, leaf, leaf.id, bytes);
  }

  async #lent(path: string, { repository }: Lender): Promise<string | undefined> {
    if (!repository) return undefined;
    const index = this.#indexes.get(repository) ?? (await readIndex(repository, this.options.roots));
    this.#indexes.set(repository, index);
    return index.ids.get(below(repository.top, path));
  }

  #fits({ size }: Leaf): boolean {
    return this.copiedBytes + size <= MAX_COPIED_BYTES;
  }

  #copy(path: string, leaf: Leaf, id: string, bytes: Buffer): boolean {
    if (!this.#fits(leaf)) return false;
    this.options.store.addCopy(path, id, bytes, this.options.generation);
    this.copiedBytes += leaf.size;
    leaf.copied = true;
    return true;
  }

  /** The bytes are good until the next read. Undefined if the file cannot be read, or has just outgrown the limit. */
  #read(path: string, leaf: Leaf): Buffer | undefined {
    try {
      if (isLink(leaf)) return readlinkSync(path, "buffer");
      this.#scratch ??= Buffer.allocUnsafeSlow(MAX_FILE_BYTES + 1);
      // The file may have been replaced since the scan, by a pipe for one.
      const descriptor = openSync(path, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
      try {
        let length = 0;
        for (let got = -1; got !== 0 && (got < 0 || length !== leaf.size); length += got) {
          got = readSync(descriptor, this.#scratch, length, this.#scratch.length - length, length);
        }
        return length > MAX_FILE_BYTES ? undefined : this.#scratch.subarray(0, length);
      } finally {
        closeSync(descriptor);
      }
    } catch (error) {
      if (systemCode(error) === undefined) throw error;
      // So that the next snapshot tries again.
      leaf.racy = true;
      return undefined;
    }
  }
}
