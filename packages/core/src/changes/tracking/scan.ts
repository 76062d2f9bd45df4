import { lstatSync, readdirSync, type Stats } from "node:fs";
import { join, sep } from "node:path";
import { systemCode, ToolError } from "../../contract/errors.js";
import { groupDigits } from "../../contract/wording.js";
import { digest } from "../../host/digest.js";
import { ancestors, below, contains } from "../../host/paths.js";
import { findRepository, type Repository, repositoryAt } from "../../host/repository.js";
import { isSecret } from "../../host/secrets.js";
import { yieldToEventLoop } from "../../host/waiting.js";
import { isStorable } from "../entry.js";
import { GitIgnore, rulesIn } from "./git-ignore.js";
import { type GitIndex, indexStamp, readIndex } from "./git-objects.js";
import { type Folder, isUnchanged, type Leaf, stampOf, type TreeNode } from "./tree.js";

export const MAX_ENTRIES = 500_000;
const ENTRIES_PER_SLICE = 500;
const IF_THERE = { throwIfNoEntry: false } as const;

export interface ScanOptions {
  roots: readonly string[];
  /** The state folder, which may lie in a root. */
  home: string;
  /**
   * What was covered or ignored stays so, and only new names are judged. Otherwise a command that removes .gitignore
   * would seem to have made node_modules, and its undo would delete that.
   */
  keepsCoverage: boolean;
  signal?: AbortSignal;
}

export interface Scan {
  /** Undefined if the root is gone. */
  tree?: Folder;
  /** The repository around the root, and those in it. */
  repositories: Repository[];
}

/** What a folder inherits from those above it. */
interface Surroundings {
  rules: () => GitIgnore;
  repository?: Repository;
  index?: () => Promise<GitIndex>;
  rulesChanged?: boolean;
  indexChanged?: boolean;
}

function once<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}

/** Stats what is covered under `root`. No file is read, and a folder is listed only if it has changed since `previous`. */
export async function scan(root: string, previous: Folder | undefined, options: ScanOptions): Promise<Scan> {
  const scanner = new Scanner(root, options);
  const stats = lstatSync(root, IF_THERE);
  const tree = stats?.isDirectory()
    ? await scanner.folder(root, stats, previous, { rules: () => GitIgnore.NONE })
    : undefined;
  return { tree, repositories: scanner.repositories };
}

class Scanner {
  readonly repositories: Repository[] = [];
  readonly #began = Date.now();
  #entries = 0;

  constructor(
    private readonly root: string,
    private readonly options: ScanOptions,
  ) {}

  async folder(path: string, stats: Stats, old: Folder | undefined, outer: Surroundings): Promise<Folder> {
    try {
      return await this.#readable(path, stats, old, outer);
    } catch (error) {
      if (!["EACCES", "EPERM", "ENOENT", "ENOTDIR", "ENAMETOOLONG"].includes(systemCode(error) ?? "")) throw error;
      if (old?.unreadable && isUnchanged(old, stats)) return old;
      return { ...stampOf(stats, this.#began), children: new Map(), ignored: [], rules: "", unreadable: true };
    }
  }

  async #readable(path: string, stats: Stats, old: Folder | undefined, outer: Surroundings): Promise<Folder> {
    const { keepsCoverage, signal } = this.options;
    const isListed = old !== undefined && !old.unreadable && isUnchanged(old, stats);
    const names = isListed ? [...old.children.keys(), ...old.ignored] : readdirSync(path);
    const { here, rules, index } = this.#enter(path, names, old, outer);
    const wasIgnored = new Set(old?.ignored);
    const prefix = path.endsWith(sep) ? path : path + sep;
    const children = new Map<string, TreeNode>();
    const ignored: string[] = [];
    let isSame = isListed && rules === old.rules && index === old.index;
    for (const name of names) {
      if (++this.#entries % ENTRIES_PER_SLICE === 0) await this.#pause(signal);
      const before = old?.children.get(name);
      const isSettled = before
        ? keepsCoverage || !(here.rulesChanged || (here.indexChanged && isWatchedOnly(before)))
        : wasIgnored.has(name) && (keepsCoverage || !(here.rulesChanged || here.indexChanged));
      const child = prefix + name;
      if ((isSettled && !before) || name === ".git" || child === this.options.home) {
        ignored.push(name);
        continue;
      }
      const now = lstatSync(child, IF_THERE);
      let node: TreeNode | undefined;
      if (!now || !isStorable(now)) {
        // A name that is not UTF-8 cannot be spelt back to the system.
        if (name.includes("\uFFFD")) ignored.push(name);
      } else if (isSettled && before && !before.children && !now.isDirectory()) {
        node = this.#leaf(now, before, before.watchedOnly);
      } else {
        const covered = (isSettled && before) || (await this.#isCovered(child, now.isDirectory(), here));
        if (covered && now.isDirectory()) {
          node = await this.folder(child, now, before?.children && before, this.#below(child, here));
        } else if (covered || (now.isFile() && !keepsCoverage && isSecret(child))) {
          node = this.#leaf(now, before, !covered);
        } else ignored.push(name);
      }
      if (node) children.set(name, node);
      isSame &&= node === before;
    }
    return isSame && old ? old : { ...stampOf(stats, this.#began), children, ignored, rules, index };
  }

  #leaf(stats: Stats, old: TreeNode | undefined, watchedOnly = false): Leaf {
    if (old && !old.children && isUnchanged(old, stats) && isWatchedOnly(old) === watchedOnly) return old;
    const leaf: Leaf = stampOf(stats, this.#began);
    if (watchedOnly) leaf.watchedOnly = true;
    return leaf;
  }

  /** Takes in a folder's own rules and repository. */
  #enter(path: string, names: string[], old: Folder | undefined, outer: Surroundings) {
    const isRoot = path === this.root;
    const repository = isRoot ? findRepository(path) : names.includes(".git") ? repositoryAt(path) : undefined;
    const above = repository && repository.top !== path ? rulesAbove(path, repository) : undefined;
    const own = repository?.top === path ? repository : undefined;
    const text = own || names.includes(".gitignore") ? rulesIn(path, own) : "";
    const rules = text || above ? digest((above?.text ?? "") + text) : "";
    const index = repository && indexStamp(repository);
    // A repository is not bound by the rules of one around it.
    const start: Surroundings = repository
      ? {
          rules: () => above?.rules ?? GitIgnore.NONE,
          repository,
          index: once(() => readIndex(repository, this.options.roots)),
        }
      : outer;
    if (repository) this.repositories.push(repository);
    const here: Surroundings = {
      ...start,
      rules: text ? once(() => start.rules().with(path, text)) : start.rules,
      rulesChanged: start.rulesChanged || (old !== undefined && rules !== old.rules),
      indexChanged: start.indexChanged || index !== old?.index,
    };
    return { here, rules, index };
  }

  #below(folder: string, here: Surroundings): Surroundings {
    // An ignored folder is entered only for the files that git tracks in it.
    const rules = () =>
      here.rules().ignores(folder, true) ? GitIgnore.NONE.with(folder, "*") : here.rules().inside(folder);
    return { ...here, rules: once(rules) };
  }

  /** Git ignores no file that it tracks. */
  async #isCovered(path: string, isFolder: boolean, { rules, repository, index, indexChanged }: Surroundings) {
    const isTracked = async () => {
      const name = below(repository?.top ?? path, path);
      const { ids, folders } = (await index?.()) ?? {};
      return Boolean(ids?.has(name) || folders?.has(name));
    };
    // Where the index has to be read anyway, looking there first spares most names the rules.
    if (indexChanged && !this.options.keepsCoverage && (await isTracked())) return true;
    return !rules().ignores(path, isFolder) || isTracked();
  }

  async #pause(signal?: AbortSignal): Promise<void> {
    if (this.#entries > MAX_ENTRIES) throw tooManyFilesError(this.root);
    await yieldToEventLoop(signal);
  }
}

export const tooManyFilesError = (root: string) =>
  new ToolError("too_large", `${root} holds over ${groupDigits(MAX_ENTRIES)} files that are not ignored`);

const isWatchedOnly = (node: TreeNode) => !node.children && node.watchedOnly === true;

/** The rules that reach a root from the folders between it and its repository's top. */
function rulesAbove(root: string, repository: Repository): { rules: GitIgnore; text: string } {
  const folders = [...ancestors(root)].filter((folder) => contains(repository.top, folder)).reverse();
  let rules = GitIgnore.NONE;
  let all = "";
  for (const folder of folders) {
    // The user chose this root, so it is covered even if its repository ignores it.
    if (rules.ignores(folder, true) || (folder === root && rules.ignores(join(root, "any name"), false))) {
      rules = GitIgnore.NONE;
    }
    const text = folder === root ? "" : rulesIn(folder, folder === repository.top ? repository : undefined);
    rules = rules.inside(folder).with(folder, text);
    all += text;
  }
  return { rules, text: all };
}
