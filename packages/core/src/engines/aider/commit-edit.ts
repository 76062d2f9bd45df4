import { ToolError } from "../../contract/errors.js";
import { shorten, someOf } from "../../contract/wording.js";
import { contains, realLocation } from "../../host/paths.js";
import { isSecret } from "../../host/secrets.js";
import { Git, type GitCaller } from "../git/git.js";
import { findRepository, literal } from "../git/repository.js";
import { requireCommit } from "../git/revisions.js";
import { readStatus, type Status } from "../git/status.js";

const SUBJECT_LENGTH = 72;

type Caller = GitCaller & { warn(message: string): void };

/** Commits the edit once it is written, and gives the hash. Null, with a warning, if that cannot or should not be. */
export type Committer = (message: string) => Promise<string | null>;

/** To be called before the edit is written, while the user's own changes can still be told from Aider's. */
export async function prepareCommit(files: string[], caller: Caller): Promise<Committer> {
  const repository = findRepository(caller.cwd);
  if (!repository) return async () => null;
  const git = new Git(caller, repository);
  const leave = (why: string) => {
    caller.warn(`The edit is written but not committed: ${why}`);
    return null;
  };
  const real = files.map((file) => realLocation(file));
  if (!real.every((file) => contains(repository.top, file)))
    return async () => leave("it reaches beyond the repository.");
  const names = real.map((file) => git.nameOf(file));
  const before = await readStatus(git).catch(explain);
  return async (message) => {
    if (typeof before === "string") return leave(before);
    const obstacle = obstacleIn(git, before, names);
    if (obstacle) return leave(obstacle);
    try {
      return await commitOnly(git, names, message);
    } catch (error) {
      return leave(explain(error));
    }
  };
}

function explain(error: unknown): string {
  if (!(error instanceof ToolError)) throw error;
  return [error.message, error.detail && shorten(error.detail, 2000), error.hint].filter(Boolean).join("\n");
}

function obstacleIn(git: Git, { operation, staged, unstaged, untracked, conflicted }: Status, names: string[]) {
  if (operation) return `a ${operation} is under way.`;
  const dirty = new Set([...staged, ...unstaged, ...untracked, ...conflicted].map(({ path }) => path));
  const mixed = names.filter((name) => dirty.has(name)).map((name) => git.display(name));
  if (mixed.length > 0) return `${someOf(mixed)} had uncommitted changes already. git_stage_and_commit commits both.`;
  return names.some(isSecret) ? "it holds a file that may have secrets." : undefined;
}

/** Whatever else the user has staged stays staged, and out of the commit. */
async function commitOnly(git: Git, names: string[], message: string): Promise<string> {
  const pathspecs = names.map(literal);
  const subject = shorten(message.trim().split("\n", 1).join(), SUBJECT_LENGTH);
  const text = subject === message.trim() ? subject : `${subject}\n\n${message}`;
  try {
    await git.changePaths(["add", "--intent-to-add"], pathspecs);
    await git.change(["commit", "--quiet", "--cleanup=whitespace", "--file=-", "--only", "--", ...pathspecs], text);
  } catch (error) {
    // These files had nothing staged, so this only takes back the intent to add.
    await git.changePaths(["reset", "--quiet"], pathspecs).catch(() => {});
    throw error;
  }
  return requireCommit(git, "HEAD");
}
