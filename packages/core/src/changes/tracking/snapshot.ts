import { LRUCache } from "lru-cache";
import { ToolError } from "../../contract/errors.js";
import { contains } from "../../host/paths.js";
import type { Repository } from "../../host/repository.js";
import { yieldToEventLoop } from "../../host/waiting.js";
import { NO_BYTES } from "../entry.js";
import { readBlobs } from "./git-objects.js";
import { type KeepOptions, keepContents } from "./keep-contents.js";
import type { Found } from "./named-paths.js";
import { scan, tooManyFilesError } from "./scan.js";
import { type Store, sweepStores, withStore } from "./store.js";
import { type Difference, differences, type Folder, isLink, nodeAt, type TreeNode } from "./tree.js";

/** A root that was too large is not counted again for this long. */
const REFUSAL_MS = 10 * 60_000;

export interface SnapshotOptions extends Pick<KeepOptions, "roots" | "isAtRisk" | "signal"> {
  home: string;
}

/** The trees that this process stored last. One stands for the store's as long as the generations agree. */
const newest = new LRUCache<string, { generation: number; tree: Folder }>({ max: 8 });

/** The covered files of one root at one moment. Their bytes stay to be had until it is closed. */
export class Snapshot {
  private constructor(
    readonly root: string,
    readonly repositories: readonly Repository[],
    private readonly tree: Folder,
    private readonly lease: string,
    private readonly options: SnapshotOptions,
  ) {}

  static async take(root: string, options: SnapshotOptions): Promise<Snapshot> {
    const { home, signal } = options;
    const key = `${home}\0${root}`;
    if (!newest.has(key)) sweepStores(home);
    const update = async (store: Store) => {
      if (Date.now() < store.fact("refused_until")) throw tooManyFilesError(root);
      let generation = store.fact("generation");
      const cached = newest.get(key);
      // Until this one is stored, the cached tree may be ahead of the store.
      newest.delete(key);
      const old = cached?.generation === generation ? cached.tree : await store.readTree(root);
      const { tree, repositories } = await scan(root, old, { ...options, keepsCoverage: false });
      if (!tree) throw new ToolError("not_found", `${root} does not exist`);
      if (tree !== old || repositories.some(options.isAtRisk)) {
        // From the clock, so that a store that was made anew does not repeat a generation.
        generation = Math.max(generation + 1, Date.now());
        await keepContents(root, old, tree, { ...options, store, generation, repositories });
        store.setFact("generation", generation);
      }
      store.collectGarbage();
      newest.set(key, { generation, tree });
      return new Snapshot(root, repositories, tree, store.lease(generation), options);
    };
    try {
      return await withStore(home, root, update, signal);
    } catch (error) {
      newest.delete(key);
      if (error instanceof ToolError && error.code === "too_large") await withStore(home, root, rememberRefusal);
      throw error;
    }
  }

  nodeAt(path: string): ReturnType<typeof nodeAt> {
    return nodeAt(this.tree, this.root, path);
  }

  /** The paths that may have changed since, parents first. */
  async compare(): Promise<Difference[]> {
    const { roots, home } = this.options;
    const { tree } = await scan(this.root, this.tree, { roots, home, keepsCoverage: true });
    return [...differences(this.root, this.tree, tree)];
  }

  /** What stood at these paths. One whose bytes are no longer to be had is left out. */
  async entries(nodes: ReadonlyMap<string, TreeNode>): Promise<Map<string, Found>> {
    const entries = new Map<string, Found>();
    const borrowed = new Map<Repository, { path: string; node: TreeNode; id: string }[]>();
    const readCopies = async (store: Store) => {
      for (const [path, node] of nodes) {
        await yieldToEventLoop();
        const id = node.children ? undefined : node.id;
        const bytes = node.children ? NO_BYTES : id && store.copy(path, id);
        const repository = this.repositories.findLast(({ top }) => contains(top, path));
        if (bytes) entries.set(path, entryOf(node, bytes));
        else if (id && repository) {
          if (!borrowed.has(repository)) borrowed.set(repository, []);
          borrowed.get(repository)?.push({ path, node, id });
        }
      }
    };
    if (nodes.size > 0) await withStore(this.options.home, this.root, readCopies);
    for (const [repository, files] of borrowed) {
      const blobs = await readBlobs(repository, this.options.roots, [...new Set(files.map(({ id }) => id))]);
      for (const { path, node, id } of files) {
        const bytes = blobs.get(id);
        if (bytes) entries.set(path, entryOf(node, bytes));
      }
    }
    return entries;
  }

  /** Whether another process is tracking a command in this root now. */
  isShared(): Promise<boolean> {
    return withStore(this.options.home, this.root, async (store) => store.isLeasedByAnotherProcess());
  }

  /** Never fails: a lease also ends with its process. */
  async close(): Promise<void> {
    await withStore(this.options.home, this.root, async (store) => store.endLease(this.lease)).catch(() => {});
  }
}

async function rememberRefusal(store: Store): Promise<void> {
  if (Date.now() >= store.fact("refused_until")) store.setFact("refused_until", Date.now() + REFUSAL_MS);
}

function entryOf(node: TreeNode, bytes: Buffer): Found {
  const owner = { uid: node.uid, gid: node.gid };
  if (isLink(node)) return { kind: "symlink", bytes, owner };
  return { kind: node.children ? "folder" : "file", bytes, mode: node.mode & 0o7777, owner, ino: node.ino };
}
