// Commits what an index holds, and tells what git or a hook did besides.
import { ToolError } from "../../contract/errors.js";
import { shorten, someOf } from "../../contract/wording.js";
import { isRefusal } from "./failures.js";
import type { Git } from "./git.js";
import { readCommit } from "./history.js";
import { decodeNames } from "./names.js";
import { currentBranch, findCommit } from "./revisions.js";
import { writeTree } from "./spare-index.js";

export interface NewCommit {
  hash: string;
  branch: string | null;
  files: string[];
  /** The commit that this one replaces. */
  amended?: string;
}

export interface CommitOptions {
  /** Left out only with `amend`, which then keeps the message. */
  message?: string;
  amend?: boolean;
}

/** Of what git and the hooks printed on the way to a commit, the lines that a person would stop at. */
const NOTEWORTHY = /\b(warn(ing)?s?|errors?|failed|fatal)\b|hook was ignored/i;
const UNREMARKABLE = /\b(0|no) (warning|error|failed)|embedded git repository/i;

export async function runCommit(git: Git, message: string | undefined, more: string[] = []): Promise<void> {
  // With another cleanup setting, git would drop a line such as "#12 is fixed".
  const source = message === undefined ? "--no-edit" : "--file=-";
  await git.change(["commit", "--quiet", "--cleanup=whitespace", source, ...more], message);
}

/** `afterRefusal` says what state a refusal leaves. */
export async function makeCommit(
  git: Git,
  { message, amend }: CommitOptions,
  afterRefusal: string,
): Promise<NewCommit> {
  const { warn } = git.caller;
  const before = await findCommit(git, "HEAD");
  const intended = await writeTree(git);
  try {
    await runCommit(git, message, amend ? ["--amend"] : []);
  } catch (error) {
    if (!isRefusal(error)) throw error;
    if (/^(nothing|no changes) (added )?to commit/m.test(error.detail ?? "")) throw nothingToCommitError();
    const hint = "Fix what it reports, then commit again. Do not skip the hook or the signing.";
    throw new ToolError(error.code, `git refused the commit. ${afterRefusal}`, hint, error);
  }
  const [commit, branch] = await Promise.all([readCommit(git, "HEAD"), currentBranch(git)]);
  const { hash } = commit;
  const [files, tree] = await Promise.all([
    changedNames(git, ["--root", "--no-commit-id", "--diff-merges=first-parent", hash]),
    git.query(["rev-parse", `${hash}^{tree}`]),
  ]);
  if (tree !== intended) {
    const names = await changedNames(git, [intended, hash]);
    warn(`A hook changed what was committed, in ${someOf(names)}. git_show shows the commit.`);
  }
  if (message !== undefined && words(commit.message) !== words(message))
    warn(`A hook changed the message to ${JSON.stringify(shorten(commit.message, 300))}.`);
  const notices = git.printed.filter((line) => NOTEWORTHY.test(line) && !UNREMARKABLE.test(line));
  if (notices.length > 0) warn(`git or a hook printed: ${shorten([...new Set(notices)].join("\n"), 600)}`);
  return { hash, branch, files, ...(amend && { amended: before }) };
}

const words = (text: string) => text.trim().replace(/\s+/g, " ");

async function changedNames(git: Git, compared: string[]): Promise<string[]> {
  const names = await git.read(["diff-tree", "-r", "-z", "--name-only", "--find-renames", ...compared, "--"]);
  return decodeNames(names)
    .split("\0")
    .filter(Boolean)
    .map((name) => git.display(name));
}

export function nothingToCommitError(): ToolError {
  const hint = "git_status shows what has changed, and git_log whether it is committed already.";
  return new ToolError("conflict", "There is nothing to commit.", hint);
}

/** A remote branch that holds HEAD, as far as the last fetch or push knows. */
export async function remoteWithHead(git: Git): Promise<string | undefined> {
  const head = await findCommit(git, "HEAD");
  const options = ["--count=1", "--format=%(refname:lstrip=2)", `--contains=${head}`];
  return (head && (await git.query(["for-each-ref", ...options, "refs/remotes"]))) || undefined;
}
