import { ToolError } from "../../contract/errors.js";
import { shorten, someOf } from "../../contract/wording.js";
import { contains, realLocation } from "../../host/paths.js";
import { isSecret } from "../../host/secrets.js";
import { Git, type GitCaller } from "../git/git.js";
import { changeRepository } from "../git/lock.js";
import { runCommit } from "../git/make-commit.js";
import { findRepository, literal } from "../git/repository.js";
import { requireCommit } from "../git/revisions.js";
import { readStatus, type StatusEntry } from "../git/status.js";
import { commitApart, snapshot } from "./commit-apart.js";

const SUBJECT_LENGTH = 72;
const COMMIT_BOTH = "git_stage_and_commit commits them together with the edit.";

/** Commits the edit once it is written, and gives the hash. Null, with a warning, if that cannot or should not be. */
export type Committer = (message: string) => Promise<string | null>;

/** To be called before the edit is written, while the user's own changes can still be told from Aider's. */
export async function prepareCommit(files: string[], caller: GitCaller): Promise<Committer> {
  const repository = findRepository(caller.cwd);
  if (!repository) return async () => null;
  const git = new Git(caller, repository);
  const warnNotCommitted = (error: unknown) => {
    if (!(error instanceof ToolError)) throw error;
    // Git's usual "try again" would have the edit made twice.
    const hint = error.code === "command_failed" ? "Fix what it reports, then use git_stage_and_commit." : error.hint;
    const why = [error.message, error.detail && shorten(error.detail, 2000), hint].filter(Boolean);
    caller.warn(`The edit is written but not committed: ${why.join("\n")}`);
    return null;
  };
  try {
    const commit = await planCommit(git, files);
    return (message) =>
      changeRepository(caller, () => commit(commitMessage(message)).then(() => requireCommit(git, "HEAD"))).catch(
        warnNotCommitted,
      );
  } catch (error) {
    return async () => warnNotCommitted(error);
  }
}

async function planCommit(git: Git, files: string[]): Promise<(message: string) => Promise<void>> {
  const real = files.map((file) => realLocation(file));
  if (!real.every((file) => contains(git.repository.top, file))) throw obstacle("it reaches beyond the repository.");
  const names = real.map((file) => git.nameOf(file));
  if (names.some(isSecret)) throw obstacle("it holds a file that may have secrets.");
  const { operation, staged, unstaged, untracked, conflicted } = await readStatus(git);
  if (operation) throw obstacle(`a ${operation} is under way.`);

  const editedAmong = (entries: StatusEntry[]) =>
    entries.map(({ path }) => path).filter((name) => names.includes(name));
  const mixedWith = (which: string[]) =>
    obstacle(`${someOf(which.map((name) => git.display(name)))} had uncommitted changes already.`, COMMIT_BOTH);
  const inseparable = editedAmong([...staged, ...untracked, ...conflicted]);
  if (inseparable.length > 0) throw mixedWith(inseparable);
  const changed = editedAmong(unstaged);
  if (changed.length === 0) return (message) => commitOnly(git, names, message);
  const before = await snapshot(git, changed);
  return async (message) => {
    if (!(await commitApart(git, before, names, (spare) => runCommit(spare, message)))) throw mixedWith(changed);
  };
}

const obstacle = (why: string, hint = "Commit it yourself, if that is wanted.") => new ToolError("conflict", why, hint);

function commitMessage(request: string): string {
  const subject = shorten(request.trim().split("\n", 1).join(), SUBJECT_LENGTH);
  return subject === request.trim() ? subject : `${subject}\n\n${request}`;
}

/** Whatever else the user has staged stays staged, and out of the commit. */
async function commitOnly(git: Git, names: string[], message: string): Promise<void> {
  const pathspecs = names.map(literal);
  try {
    await git.changePaths(["add", "--intent-to-add"], pathspecs);
    await runCommit(git, message, ["--only", "--", ...pathspecs]);
  } catch (error) {
    // These files had nothing staged, so this only takes back the intent to add.
    await git.changePaths(["reset", "--quiet"], pathspecs).catch(() => {});
    throw error;
  }
}
