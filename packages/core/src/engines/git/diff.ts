import { existsSync } from "node:fs";
import { ToolError } from "../../contract/errors.js";
import type { ToolContext } from "../../contract/tool.js";
import { notFound } from "../../host/not-found.js";
import { isRefusal } from "./failures.js";
import type { Git } from "./git.js";
import { type DiffFile, decodePatch, splitPatch } from "./patch.js";
import { literal } from "./repository.js";
import { findCommit, parseRange, type Range, requireCommit } from "./revisions.js";
import { displayed } from "./status.js";

/**
 * Plumbing, not `git diff`, which rewrites the index as it goes and heeds the user's display settings.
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
}

export interface DiffRequest {
  /** `working`, `staged`, `all`, a commit or a range. */
  type: string;
  /** A revision to compare the working tree with, or a range. */
  target?: string;
  path?: string;
}

export type MayRead = ToolContext["mayRead"];

export async function readDiff(git: Git, request: DiffRequest, mayRead: MayRead): Promise<Diff> {
  const { path } = request;
  const pathspecs = path === undefined ? [] : [literal(git.nameOf(path))];
  const patch = await patchFor(git, request, (command, ...revisions) =>
    git.read([command, ...PATCH_OPTIONS, ...revisions, "--", ...pathspecs]),
  );
  if (patch.length === 0 && path !== undefined) await requireKnownPath(git, path);
  return showable(git, patch, mayRead);
}

/** A misspelt path must not read as "no changes". One that only the history has is fine. */
export async function requireKnownPath(git: Git, path: string): Promise<void> {
  const absolute = git.caller.resolve(path);
  if (existsSync(absolute)) return;
  if (await git.ask(["rev-list", "--max-count=1", "--all", "--", literal(git.nameOf(path))])) return;
  throw notFound(absolute, git.caller);
}

type Differ = (command: string, ...revisions: string[]) => Promise<Buffer>;

async function patchFor(git: Git, { type, target }: DiffRequest, differ: Differ): Promise<Buffer> {
  const side = type === "staged" ? ["--cached"] : [];
  const ofWorkTree = ["working", "staged", "all"].includes(type);
  if (!ofWorkTree && target !== undefined) {
    const hint = `To compare two commits, pass only type: "${target}..${type}".`;
    throw new ToolError("invalid_arguments", "type names a commit, so target cannot be given too.", hint);
  }
  const revision = ofWorkTree ? target : type;
  if (revision === undefined) {
    return type === "working" ? differ("diff-files", "--ours") : againstHead(git, side, differ);
  }
  const range = parseRange(revision);
  if (range) return differ("diff-tree", ...(await endsOf(git, range)));
  const commit = await requireCommit(git, revision);
  if (ofWorkTree) return differ("diff-index", ...side, commit);
  return differ("diff-tree", "--root", "--no-commit-id", "--diff-merges=first-parent", commit);
}

async function againstHead(git: Git, side: string[], differ: Differ): Promise<Buffer> {
  try {
    return await differ("diff-index", ...side, "HEAD");
  } catch (error) {
    if (!isRefusal(error) || (await findCommit(git, "HEAD"))) throw error;
    const emptyTree = await git.read(["hash-object", "-t", "tree", "--stdin"]);
    return differ("diff-index", ...side, emptyTree.toString().trim());
  }
}

async function endsOf(git: Git, { from, dots, to }: Range): Promise<string[]> {
  const ends = [await requireCommit(git, from), await requireCommit(git, to)];
  return dots === "..." ? ["--merge-base", ...ends] : ends;
}

async function showable(git: Git, patch: Buffer, mayRead: MayRead): Promise<Diff> {
  const files: DiffFile[] = [];
  let diff = "";
  for (const { file, raw } of splitPatch(patch)) {
    // A patch shows where a symlink points, never what is there.
    const allowed = [file.path, file.old_path].every((name) => !name || mayRead(git.absolute(name), { link: false }));
    if (allowed) diff += await decodePatch(raw);
    files.push(allowed ? file : { ...file, withheld: true });
  }
  return { diff, files: displayed(git, files) };
}
