import { devNull } from "node:os";
import { ToolError } from "../../contract/errors.js";
import { didYouMean, shorten, someOf } from "../../contract/wording.js";
import { isRefusal } from "./failures.js";
import type { Git } from "./git.js";

const MAX_REVISION_LENGTH = 1000;

/** `from..to` or `from...to`. A side that is left out is HEAD. */
interface Range {
  from: string;
  dots: string;
  to: string;
}

export function parseRange(revision: string): Range | undefined {
  const [, from, dots, to] = /^(.*?)(\.{2,3})(.*)$/.exec(revision) ?? [];
  return dots ? { from: from || "HEAD", dots, to: to || "HEAD" } : undefined;
}

/** Refuses what git would read as an option, and `commit:path`, which reaches a file without naming it as a path. */
export function checkRevision(revision: string): void {
  const outsideBraces = revision.slice(0, MAX_REVISION_LENGTH).replace(/\{[^{}]*\}/g, "");
  if (revision.length <= MAX_REVISION_LENGTH && !/\p{Cc}/u.test(revision) && !/^[-^]|:/.test(outsideBraces)) return;
  throw new ToolError(
    "invalid_arguments",
    `${JSON.stringify(shorten(revision, 80))} is not a revision.`,
    "Give a branch, a tag, a hash or the like of HEAD~2. A file goes in path.",
  );
}

/** Only commits: through a tree or a blob, a file could be read under a name that no permission rule knows. */
export async function findCommit(git: Git, revision: string): Promise<string | undefined> {
  checkRevision(revision);
  try {
    return await git.query(["rev-parse", "--verify", "--quiet", `${revision}^{commit}`]);
  } catch (error) {
    // Some misses are fatal to git, such as the upstream of a branch that has none.
    if (isRefusal(error)) return undefined;
    throw error;
  }
}

export async function requireCommit(git: Git, revision: string): Promise<string> {
  const commit = await findCommit(git, revision);
  if (commit) return commit;
  throw await unknownRevisionError(git, revision);
}

/** Before the first commit there is no HEAD to compare with. */
export async function headOrEmptyTree(git: Git): Promise<string> {
  return (await findCommit(git, "HEAD")) ?? (await git.read(["hash-object", "-t", "tree", devNull])).toString().trim();
}

/** The range with both of its ends as hashes. */
export async function resolveRange(git: Git, range: Range): Promise<Range> {
  const [from, to] = await Promise.all([requireCommit(git, range.from), requireCommit(git, range.to)]);
  return { ...range, from, to };
}

export async function unknownRevisionError(git: Git, revision: string): Promise<ToolError> {
  const listed = await git.query([
    "for-each-ref",
    "--sort=-committerdate",
    "--count=1000",
    "--format=%(refname:short)",
  ]);
  const names = listed ? listed.split("\n") : [];
  const hint = names.length
    ? `${didYouMean(revision, names)}Known names: ${someOf(names, 8)}. git_log lists commits.`
    : "The repository has no commit yet. Make one with git_stage_and_commit.";
  return new ToolError("not_found", `There is no branch, tag or commit ${shorten(revision, 80)}.`, hint);
}

/** Null when HEAD is detached. */
export async function currentBranch(git: Git): Promise<string | null> {
  return (await git.query(["branch", "--show-current"])) || null;
}
