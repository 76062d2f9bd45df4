import { lstatSync } from "node:fs";
import { ToolError } from "../../contract/errors.js";
import { someOf } from "../../contract/wording.js";
import { notFound } from "../../host/not-found.js";
import { contains } from "../../host/paths.js";
import { isSecret } from "../../host/secrets.js";
import { requireResolved } from "./conflicts.js";
import { isRefusal } from "./failures.js";
import type { Git } from "./git.js";
import { excluding, literal, nameIn } from "./repository.js";
import { currentBranch, requireCommit } from "./revisions.js";
import { readStatus, type StatusEntry } from "./status.js";

export interface CommitRequest {
  message: string;
  /** By default, everything in the roots. */
  files?: string[];
}

export interface NewCommit {
  hash: string;
  branch: string | null;
  files: string[];
}

export async function stageAndCommit(git: Git, { message, files = [] }: CommitRequest): Promise<NewCommit> {
  if (!message.trim() || message.includes("\0")) {
    throw new ToolError("invalid_arguments", "message is blank or holds a NUL.", "Say what the commit does, and why.");
  }
  const { warn } = git.caller;
  const scope = files.length > 0 ? files.map((file) => git.nameOf(file)) : defaultScope(git);
  const status = await readStatus(git);
  const inScope = coveredBy(scope);
  const tracked = [...status.unstaged, ...status.conflicted].filter(inScope);
  const untracked = status.untracked.filter(inScope);
  const secrets = untracked.filter((entry) => isUnnamedSecret(entry, scope));
  const added = untracked.filter((entry) => !isUnnamedSecret(entry, scope));
  const shown = (entries: StatusEntry[]) => someOf(entries.map(({ path }) => git.display(path)));

  await requireStageable(git, scope, [...tracked, ...untracked, ...status.staged]);
  requireResolved(git, status.conflicted, scope, inScope);
  if (secrets.length > 0) warn(`Left out, as it may hold secrets: ${shown(secrets)}. Add it to .gitignore.`);
  if (tracked.length + added.length + status.staged.length === 0 && status.operation !== "merge")
    throw nothingToCommitError();
  // Fails if git has no name or email address for the user. Checked before staging, which overwrites partly staged files.
  await git.read(["var", "GIT_COMMITTER_IDENT"]);

  // In two steps: plain `git add` fails on a tracked file in an ignored folder.
  await stage(git, "--update", namesCovering(scope, tracked), []);
  await stage(git, "--all", namesCovering(scope, added), secrets);
  const commit = await commitStaged(git, message);
  // Git lists a repository in the work tree as one untracked folder.
  const nested = added.filter(({ path }) => path.endsWith("/"));
  if (nested.length > 0) warn(`Only a link was committed, not the files, of the nested repository ${shown(nested)}.`);
  const earlier = status.staged.filter((entry) => !inScope(entry));
  if (earlier.length > 0 && !status.operation) warn(`Also committed, as it was staged already: ${shown(earlier)}.`);
  if (status.operation && status.operation !== "merge" && status.operation !== "bisect") {
    warn(`If git_status still shows the ${status.operation}, go on with \`git ${status.operation} --continue\`.`);
  }
  return commit;
}

export async function runCommit(git: Git, message: string, more: string[] = []): Promise<void> {
  // With another cleanup setting, git would drop a line such as "#12 is fixed".
  await git.change(["commit", "--quiet", "--cleanup=whitespace", "--file=-", ...more], message);
}

async function commitStaged(git: Git, message: string): Promise<NewCommit> {
  try {
    await runCommit(git, message);
  } catch (error) {
    if (!isRefusal(error)) throw error;
    if (/^(nothing|no changes) (added )?to commit/m.test(error.detail ?? "")) throw nothingToCommitError();
    const hint = "Fix what it reports, then commit again. Do not skip the hook or the signing.";
    throw new ToolError(error.code, "git refused the commit. The files stay staged.", hint, error);
  }
  const hash = await requireCommit(git, "HEAD");
  const options = [
    "-r",
    "-z",
    "--root",
    "--name-only",
    "--find-renames",
    "--no-commit-id",
    "--diff-merges=first-parent",
  ];
  const [names, branch] = await Promise.all([git.read(["diff-tree", ...options, hash, "--"]), currentBranch(git)]);
  const files = names.toString().split("\0").filter(Boolean);
  return { hash, branch, files: files.map((name) => git.display(name)) };
}

/** The whole work tree, or where it reaches beyond the roots, their part of it. */
function defaultScope({ repository, caller: { roots, cwd } }: Git): string[] {
  if (roots.some((root) => contains(root, repository.top))) return [""];
  const folders = [...roots, cwd].filter((folder) => contains(repository.top, folder));
  return folders.map((folder) => nameIn(repository, folder));
}

/** A name and each folder above it, up to the top, whose name is empty. */
function withAncestors(name: string): string[] {
  const parts = name.split("/");
  return ["", ...parts.map((_, index) => parts.slice(0, index + 1).join("/"))];
}

function coveredBy(scope: string[]): (entry: StatusEntry) => boolean {
  const names = new Set(scope);
  return ({ path }) => withAncestors(path).some((name) => names.has(name));
}

const isUnnamedSecret = ({ path }: StatusEntry, scope: string[]) => isSecret(path) && !scope.includes(path);

/** The names in `scope` that are, or hold, one of the entries. */
function namesCovering(scope: string[], entries: StatusEntry[]): string[] {
  const names = new Set(entries.flatMap(({ path, old_path = path }) => [path, old_path].flatMap(withAncestors)));
  return scope.filter((name) => names.has(name));
}

async function stage(git: Git, mode: string, names: string[], leftOut: StatusEntry[]): Promise<void> {
  if (names.length === 0) return;
  await git.changePaths(["add", mode], [...names.map(literal), ...leftOut.map(({ path }) => excluding(path))]);
}

/** Git itself would stage some names, and then fail on a missing or ignored one. */
async function requireStageable(git: Git, scope: string[], changes: StatusEntry[]): Promise<void> {
  const changed = new Set(namesCovering(scope, changes));
  for (const name of scope.filter((each) => each && !changed.has(each))) {
    if (!lstatSync(git.absolute(name), { throwIfNoEntry: false })) throw notFound(git.absolute(name), git.caller);
    if (await git.query(["check-ignore", "--", `./${name}`])) {
      const hint = "Leave it out of files, or take it off the ignore rules first.";
      throw new ToolError("invalid_arguments", `Git ignores ${git.display(name)}. Nothing was staged.`, hint);
    }
  }
}

function nothingToCommitError(): ToolError {
  const hint = "git_status shows what has changed, and git_log whether it is committed already.";
  return new ToolError("conflict", "There is nothing to commit.", hint);
}
