import { basename, dirname, join } from "node:path";
import { blobId } from "../../host/digest.js";
import { Locator } from "../../host/locator.js";
import { ancestors, contains } from "../../host/paths.js";
import { yieldToEventLoop } from "../../host/waiting.js";
import { type Candidates, candidatesIn } from "./candidates.js";
import { NamedPaths, readState, type State, unkept } from "./named-paths.js";
import { Snapshot, type SnapshotOptions } from "./snapshot.js";
import { type Folder, isLink, type TreeNode, UNCOVERED } from "./tree.js";
import { sameState } from "./unexplained.js";

export interface Coverage extends SnapshotOptions {
  /** The roots that are covered as a whole. */
  scanned: readonly string[];
  /** Real paths that are covered with all that is in them, even if ignored. */
  written: readonly string[];
  /** Real paths that are covered if they are files, even if ignored. */
  mentioned: readonly string[];
}

/** The files as they were when a call began, or when its changes were last collected. */
export class Baseline {
  readonly snapshots: Snapshot[] = [];
  readonly #named = new NamedPaths();
  /** Goes before the other two. */
  readonly #updated = new Map<string, State>();
  #locator = new Locator();

  static async take(coverage: Coverage): Promise<Baseline> {
    const baseline = new Baseline();
    try {
      for (const root of coverage.scanned) baseline.snapshots.push(await Snapshot.take(root, coverage));
      await baseline.#addNamed(coverage);
      return baseline;
    } catch (error) {
      await baseline.close();
      throw error;
    }
  }

  async #addNamed({ written, mentioned, signal, home }: Coverage): Promise<void> {
    const files = mentioned.filter((path) => !this.#node(path, true) && readState(path, 0)?.kind !== "folder");
    const inFolders = written.flatMap((path) => {
      const node = this.#node(path);
      return node?.children ? [...uncoveredIn(path, node)] : [];
    });
    const whole = written.filter((path) => !this.#node(path, true)).map(topmostMissing);
    for (const path of [...whole, ...files.filter((path) => readState(path, 0)), ...inFolders]) {
      if (basename(path) !== ".git" && path !== home) await this.#named.add(path, signal);
    }
  }

  /** Looks at the disk. With `only`, at just those paths, unless one is new: it takes a scan to tell if that is covered. */
  async candidates(only?: readonly string[]): Promise<Candidates> {
    this.#locator = new Locator();
    const covered = only?.filter((path) => this.covers(path));
    if (covered?.every((path) => this.existed(path) || !readState(path, 0))) return { paths: covered, unknown: [] };
    const compared = [];
    for (const snapshot of this.snapshots) compared.push(await snapshot.compare());
    const { paths, unknown } = candidatesIn(compared.flat());
    const named = this.#named.list();
    const scanned = new Set(paths);
    return {
      paths: [...new Set([...paths, ...named.paths, ...this.#updated.keys()])],
      unknown: [
        ...unknown.filter((path) => !this.#named.states.has(path)),
        ...named.overgrown.filter((path) => !scanned.has(path)),
      ],
    };
  }

  covers(path: string): boolean {
    const snapshot = this.#snapshotOf(path);
    return this.#held(path) !== undefined || (snapshot !== undefined && snapshot.nodeAt(path) !== UNCOVERED);
  }

  existed(path: string): boolean {
    const held = this.#held(path);
    return (held ? held.state : this.#node(path)) !== undefined;
  }

  sizeOf(path: string): number {
    const node = this.#held(path) ? undefined : this.#node(path, true);
    return node?.children || !node?.id ? 0 : node.size;
  }

  /** Whether `state` is what the path held. It does not fetch the old bytes. */
  isAt(path: string, state: State): boolean {
    const held = this.#held(path);
    if (held) return sameState(held.state, state);
    const node = this.#node(path);
    if (!node || !state) return !node && !state;
    if (state.kind === "unkept") return sameState(stampOnly(node), state);
    if (state.kind !== "symlink" && state.mode !== (node.mode & 0o7777)) return false;
    if (node.children) return state.kind === "folder";
    return state.kind === (isLink(node) ? "symlink" : "file") && node.id === blobId(state.bytes);
  }

  /** What is at a path now. A file that was not kept is not read either, as only its stamp can be compared. */
  current(path: string): State {
    // A folder that has become a symlink holds nothing, whatever can be reached through it.
    if (this.#locator.link(path) !== path) return undefined;
    const node = this.#held(path) ? undefined : this.#node(path);
    return readState(path, node && !node.children && !node.id ? -1 : undefined);
  }

  async states(paths: readonly string[]): Promise<Map<string, State>> {
    const states = new Map(paths.map((path) => [path, this.#held(path)?.state]));
    for (const snapshot of this.snapshots) {
      const nodes = new Map<string, TreeNode>();
      for (const path of paths) {
        await yieldToEventLoop();
        const node = !this.#held(path) && contains(snapshot.root, path) && this.#node(path);
        if (node) nodes.set(path, node);
      }
      const entries = await snapshot.entries(nodes);
      for (const [path, node] of nodes) states.set(path, entries.get(path) ?? stampOnly(node));
    }
    return states;
  }

  update(path: string, state: State): void {
    this.#updated.set(path, state);
  }

  async close(): Promise<void> {
    for (const snapshot of this.snapshots) await snapshot.close();
  }

  #held(path: string): { state: State } | undefined {
    const states = [this.#updated, this.#named.states].find((each) => each.has(path));
    return states && { state: states.get(path) };
  }

  #snapshotOf(path: string): Snapshot | undefined {
    return this.snapshots.find(({ root }) => contains(root, path));
  }

  #node(path: string, unlessWatchedOnly = false): TreeNode | undefined {
    const node = this.#snapshotOf(path)?.nodeAt(path);
    return node === UNCOVERED || (unlessWatchedOnly && !node?.children && node?.watchedOnly) ? undefined : node;
  }
}

const stampOnly = ({ mode, size, mtime, ino }: TreeNode) => unkept(mode, size, mtime, ino);

function* uncoveredIn(path: string, folder: Folder): Generator<string> {
  for (const [name, node] of folder.children) {
    if (node.children) yield* uncoveredIn(join(path, name), node);
    else if (node.watchedOnly) yield join(path, name);
  }
  for (const name of folder.ignored) yield join(path, name);
}

/** Writing `a/b/c` may make `a` too. */
function topmostMissing(path: string): string {
  return [...ancestors(path)].find((each) => readState(dirname(each), 0) !== undefined) ?? path;
}
