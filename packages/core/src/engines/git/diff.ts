import { existsSync } from "node:fs";
import { ToolError } from "../../contract/errors.js";
import { someOf } from "../../contract/wording.js";
import { notFound } from "../../host/not-found.js";
import type { Git } from "./git.js";
import { type DiffFile, decodePatch, type FilePatch, splitPatch } from "./patch.js";
import { literal } from "./repository.js";
import { headOrEmptyTree, parseRange, requireCommit, resolveRange } from "./revisions.js";
import { withDisplayPaths } from "./status.js";
import { warnOfUnfiltered } from "./unfiltered.js";
import { listUntracked, patchOfNewFiles } from "./untracked.js";

/**
 * Plumbing, not `git diff`, which rewrites the index as it goes and follows the user's display settings.
 * A conflict is shown against our side; without the filter git adds a line for it that belongs to no file.
 */
const PATCH_OPTIONS = [
  "--patch",
  "--find-renames",
  "--no-ext-diff",
  "--no-textconv",
  "--ignore-submodules=dirty",
  "--diff-filter=u",
];

export interface Diff {
  diff: string;
  files: DiffFile[];
  /** The untracked files that a diff of the work tree leaves out. */
  untracked?: string[];
}

export interface DiffRequest {
  /** `working`, `staged`, `all`, a commit or a range. */
  type: string;
  /** A revision to compare the working tree with, or a range. */
  target?: string;
  path?: string;
  untracked?: boolean;
}

export async function readDiff(git: Git, request: DiffRequest): Promise<Diff> {
  const { path } = request;
  const pathspecs = path === undefined ? [] : [literal(git.nameOf(path))];
  const [command, ...revisions] = await diffCommand(git, request);
  const ofWorkTree = command !== "diff-tree" && !revisions.includes("--cached");
  const [patch, untracked] = await Promise.all([
    git.read([command, ...PATCH_OPTIONS, ...revisions, "--", ...pathspecs]),
    ofWorkTree ? listUntracked(git, pathspecs) : [],
  ]);
  if (patch.length === 0 && path !== undefined) await requireKnownPath(git, path);
  const patches = splitPatch(patch);
  if (ofWorkTree)
    await warnOfUnfiltered(
      git,
      patches.map(({ file }) => file),
    );
  if (!request.untracked) {
    const leftOut = untracked.length > 0 && { untracked: untracked.map((name) => git.display(name)) };
    return { ...(await readablePart(git, patches)), ...leftOut };
  }
  const added = await patchOfNewFiles(git, untracked);
  const unread = added.unread.map((name) => git.display(name));
  if (unread.length > 0) git.caller.warn(`Untracked, but a repository or unreadable, so not shown: ${someOf(unread)}.`);
  return readablePart(git, [...patches, ...splitPatch(added.patch)]);
}

/** A misspelt path must not read as "no changes". One that only the history has is fine. */
export async function requireKnownPath(git: Git, path: string): Promise<void> {
  const absolute = git.caller.resolve(path);
  if (existsSync(absolute)) return;
  if (await git.query(["rev-list", "--max-count=1", "--all", "--", literal(git.nameOf(path))])) return;
  throw notFound(absolute, git.caller);
}

/** The plumbing command for a request, and what it compares. */
async function diffCommand(git: Git, { type, target }: DiffRequest): Promise<[string, ...string[]]> {
  const side = type === "staged" ? ["--cached"] : [];
  const ofWorkTree = ["working", "staged", "all"].includes(type);
  if (!ofWorkTree && target !== undefined) {
    const hint = `To compare two commits, pass only type: "${target}..${type}".`;
    throw new ToolError("invalid_arguments", "type names a commit, so target cannot be given too.", hint);
  }
  const revision = ofWorkTree ? target : type;
  if (revision === undefined) {
    return type === "working" ? ["diff-files", "--ours"] : ["diff-index", ...side, await headOrEmptyTree(git)];
  }
  const range = parseRange(revision);
  if (range) {
    const { from, dots, to } = await resolveRange(git, range);
    return ["diff-tree", ...(dots === "..." ? ["--merge-base"] : []), from, to];
  }
  const commit = await requireCommit(git, revision);
  if (ofWorkTree) return ["diff-index", ...side, commit];
  return ["diff-tree", "--root", "--no-commit-id", "--diff-merges=first-parent", commit];
}

async function readablePart(git: Git, patches: FilePatch[]): Promise<Diff> {
  const files: DiffFile[] = [];
  let diff = "";
  for (const { file, raw } of patches) {
    // A patch shows where a symlink points, never what is there.
    const allowed = [file.path, file.old_path].every(
      (name) => !name || git.caller.mayRead(git.absolute(name), { link: false }),
    );
    if (allowed) diff += await decodePatch(raw);
    files.push(allowed ? file : { ...file, withheld: true });
  }
  return { diff, files: withDisplayPaths(git, files) };
}
