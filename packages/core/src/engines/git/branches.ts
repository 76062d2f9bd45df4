import { ToolError } from "../../contract/errors.js";
import { count, shorten } from "../../contract/wording.js";
import { isRefusal } from "./failures.js";
import type { Git } from "./git.js";
import { operationIn } from "./operation.js";
import { checkRevision, currentBranch, findCommit, requireCommit, unknownRevisionError } from "./revisions.js";

export interface BranchRequest {
  name: string;
  base?: string;
  switchTo: boolean;
}

export interface NewBranch {
  branch: string;
  base: string;
  /** Null when HEAD is detached. */
  current: string | null;
}

export async function createBranch(git: Git, { name, base, switchTo }: BranchRequest): Promise<NewBranch> {
  const [before] = await Promise.all([currentBranch(git), checkBranchName(git, name)]);
  if (base !== undefined) await requireCommit(git, base);
  else if (!switchTo && !(await findCommit(git, "HEAD"))) {
    const hint = "Pass switch: true to make the first commit on it, or commit first.";
    throw new ToolError("conflict", "The repository has no commit for a branch to start from.", hint);
  }
  const start = base === undefined ? [] : [base];
  if (switchTo) {
    await requireSafeToSwitch(git, base ?? "HEAD");
    await runSwitch(git, [`--create=${name}`, ...start]);
  } else await git.change(["branch", "--quiet", "--", name, ...start]);
  return { branch: name, base: base ?? before ?? "HEAD", current: switchTo ? name : before };
}

/** Switches to a local or remote branch, or else detaches at a tag or commit. Returns the branch, null if detached. */
export async function switchBranch(git: Git, name: string): Promise<string | null> {
  checkRevision(name);
  const before = await currentBranch(git);
  if (name === before || name === "HEAD" || name === "@") return before;
  const refs = (await git.query(["for-each-ref", "--format=%(refname)", "refs/heads", "refs/remotes"])) ?? "";
  const isBranch = refs.split("\n").some((ref) => ref.replace(/^refs\/(heads|remotes\/[^/]+)\//, "") === name);
  const commit = isBranch ? undefined : await findCommit(git, name);
  if (!isBranch && !commit) throw await unknownRevisionError(git, name);
  await requireSafeToSwitch(git, commit);
  await runSwitch(git, commit ? ["--detach", commit] : ["--guess", name]);
  return currentBranch(git);
}

async function runSwitch(git: Git, args: string[]): Promise<void> {
  const position = async () => (await currentBranch(git)) ?? findCommit(git, "HEAD");
  const before = await position();
  try {
    // By default git overwrites an ignored file, such as .env, that the other branch tracks.
    await git.change(["switch", "--quiet", "--no-overwrite-ignore", ...args]);
  } catch (error) {
    // A post-checkout hook that fails makes git fail too, after it has switched.
    if (!isRefusal(error) || (await position()) === before) throw error;
    git.caller.warn(
      `Git switched, but then failed, perhaps in the post-checkout hook: ${shorten(error.detail ?? "", 2000)}`,
    );
  }
}

async function checkBranchName(git: Git, name: string): Promise<void> {
  const plausible = name.length <= 250 && !/^-|\0|^(HEAD|@)$/.test(name);
  const ref = `refs/heads/${name}`;
  if (plausible && (await git.query(["check-ref-format", "--normalize", ref])) === ref) return;
  throw new ToolError(
    "invalid_arguments",
    `${JSON.stringify(shorten(name, 80))} is not a valid branch name.`,
    "Use letters, digits, and - _ / inside, as in fix/login-timeout.",
  );
}

/** Refuses a switch that would abandon a merge or rebase, or commits that only a detached HEAD holds. */
async function requireSafeToSwitch(git: Git, destination: string | undefined): Promise<void> {
  const operation = await operationIn(git);
  if (operation && operation !== "bisect") {
    const hint = `Finish it first, or give it up with \`git ${operation} --abort\` in shell_exec.`;
    throw new ToolError("conflict", `A ${operation} is under way, so the branch stays as it is.`, hint);
  }
  if (await currentBranch(git)) return;
  const kept = ["--branches", "--tags", "--remotes", ...(destination ? [destination] : [])];
  const orphaned = Number(await git.query(["rev-list", "--count", "HEAD", "--not", ...kept, "--"]));
  if (orphaned === 0) return;
  throw new ToolError(
    "conflict",
    `HEAD is detached, and leaving would lose ${count(orphaned, "commit")} that no branch has.`,
    "Keep them with git_create_branch, then switch.",
  );
}
