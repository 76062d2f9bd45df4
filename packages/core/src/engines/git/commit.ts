import { lstatSync } from "node:fs";
import { ToolError } from "../../contract/errors.js";
import type { ToolContext } from "../../contract/tool.js";
import { someOf } from "../../contract/wording.js";
import { notFound } from "../../host/not-found.js";
import { contains } from "../../host/paths.js";
import { isSecret } from "../../host/secrets.js";
import { requireResolved } from "./conflicts.js";
import type { Git } from "./git.js";
import { type CommitOptions, makeCommit, type NewCommit, nothingToCommitError } from "./make-commit.js";
import { excluding, literal, nameIn } from "./repository.js";
import { readStatus, type Status, type StatusEntry } from "./status.js";
import { stagedVersions } from "./unstage.js";

const STAGED_ONLY_HINT = "staged_only: true commits just what is staged.";

export interface CommitRequest extends CommitOptions {
  /** By default, everything in the roots. */
  files?: string[];
  staged_only?: boolean;
  /** The hunks of the working changes to commit. */
  patch?: string;
}

export async function stageAndCommit(
  git: Git,
  request: CommitRequest,
  authorize: ToolContext["authorize"],
): Promise<NewCommit> {
  checkRequest(request);
  const status = await readStatus(git);
  if (request.amend) requireAmendable(status);
  const commit = request.patch
    ? await (await import("./commit-hunks.js")).commitHunks(git, request.patch, status, { ...request, authorize })
    : request.staged_only
      ? await commitStaged(git, request, status)
      : await commitFiles(git, request, status);
  if (status.operation && status.operation !== "merge" && status.operation !== "bisect") {
    git.caller.warn(
      `If git_status still shows the ${status.operation}, go on with \`git ${status.operation} --continue\`.`,
    );
  }
  return commit;
}

function checkRequest({ message, amend, files = [], staged_only, patch }: CommitRequest): void {
  if (message === undefined ? !amend : !message.trim() || message.includes("\0")) {
    const problem =
      message === undefined
        ? "message is required, unless amend keeps the old one."
        : "message is blank or holds a NUL.";
    throw new ToolError("invalid_arguments", problem, "Say what the commit does, and why.");
  }
  if ([files.length > 0, staged_only, patch].filter(Boolean).length > 1) {
    const problem = "files, staged_only and patch each say what to commit. Nothing was staged.";
    throw new ToolError("invalid_arguments", problem, "Pass one of them.");
  }
}

function requireAmendable({ head, operation, conflicted }: Status): void {
  if (!head) throw new ToolError("conflict", "There is no commit to amend.", "Leave out amend.");
  // At a rebase's conflict HEAD is the commit before, and git would fold the two into one.
  if (conflicted.length === 0 && (!operation || operation === "rebase" || operation === "bisect")) return;
  const message = `A ${operation ?? "conflict"} is not settled, so HEAD is not the commit being made. Nothing was staged.`;
  throw new ToolError("conflict", message, "Leave out amend.");
}

async function commitStaged(git: Git, request: CommitRequest, status: Status): Promise<NewCommit> {
  if (status.conflicted.length > 0) {
    const names = someOf(status.conflicted.map(({ path }) => git.display(path)));
    throw new ToolError("conflict", `The conflict is not settled in ${names}.`, "Resolve each, then name it in files.");
  }
  if (status.staged.length === 0 && status.operation !== "merge" && !request.amend)
    throw new ToolError("conflict", "Nothing is staged.", "Leave out staged_only, or pass files or patch.");
  await requireResolved(git, status, [], () => false);
  return makeCommit(git, request, "The files stay staged.");
}

async function commitFiles(git: Git, request: CommitRequest, status: Status): Promise<NewCommit> {
  const { files = [] } = request;
  const { warn } = git.caller;
  const scope = files.length > 0 ? files.map((file) => git.nameOf(file)) : defaultScope(git);
  const inScope = coveredBy(scope);
  const tracked = [...status.unstaged, ...status.conflicted].filter(inScope);
  const untracked = status.untracked.filter(inScope);
  const secrets = untracked.filter((entry) => isUnnamedSecret(entry, scope));
  const added = untracked.filter((entry) => !isUnnamedSecret(entry, scope));
  const shown = (entries: StatusEntry[]) => someOf(entries.map(({ path }) => git.display(path)));

  await requireStageable(git, scope, [...tracked, ...untracked, ...status.staged]);
  await requireResolved(git, status, scope, inScope);
  if (secrets.length > 0) warn(`Left out, as it may hold secrets: ${shown(secrets)}. Add it to .gitignore.`);
  if (tracked.length + added.length + status.staged.length === 0 && status.operation !== "merge" && !request.amend)
    throw nothingToCommitError();
  // Fails if git has no name or email address for the user. Checked before staging, which overwrites partly staged files.
  await git.read(["var", "GIT_COMMITTER_IDENT"]);
  const stagedNames = new Set(status.staged.map(({ path }) => path));
  const halfStaged = await stagedVersions(
    git,
    tracked.map(({ path }) => path).filter((name) => stagedNames.has(name)),
  );

  // In two steps: plain `git add` fails on a tracked file in an ignored folder.
  await stage(git, "--update", namesCovering(scope, tracked), []);
  await stage(git, "--all", namesCovering(scope, added), secrets);
  if (halfStaged.length > 0) {
    warn(
      `Partly staged before, and now whole: ${someOf(halfStaged)} (the ids are the earlier versions). ${STAGED_ONLY_HINT}`,
    );
  }
  const commit = await makeCommit(git, request, "The files stay staged.");
  const swept = [...tracked, ...added].filter(({ path }) => !stagedNames.has(path));
  const hadChosen = status.staged.length > 0 && !status.operation;
  if (files.length === 0 && hadChosen && swept.length > 0)
    warn(`Also committed, though it was not staged: ${shown(swept)}. ${STAGED_ONLY_HINT}`);
  // Git lists a repository in the work tree as one untracked folder.
  const nested = added.filter(({ path }) => path.endsWith("/"));
  if (nested.length > 0) warn(`Only a link was committed, not the files, of the nested repository ${shown(nested)}.`);
  const earlier = status.staged.filter((entry) => !inScope(entry));
  if (earlier.length > 0 && !status.operation) warn(`Also committed, as it was staged already: ${shown(earlier)}.`);
  const committed = new Set(commit.files);
  const changedSince = (await readStatus(git)).unstaged.filter(
    (entry) => inScope(entry) && committed.has(git.display(entry.path)),
  );
  const filtersAreOff = (await git.filtersSwitchedOff()).length > 0;
  if (changedSince.length > 0 && !filtersAreOff)
    warn(`Changed during the commit, as by a hook, and those changes are not in it: ${shown(changedSince)}.`);
  return commit;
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
