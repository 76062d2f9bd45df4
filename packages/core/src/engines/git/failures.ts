import { stripVTControlCharacters } from "node:util";
import { type ErrorCode, ToolError } from "../../contract/errors.js";
import { MEGABYTE } from "../../contract/limits.js";
import { formatBytes } from "../../contract/wording.js";
import type { ProgramOutcome } from "../../host/process/run-program.js";

export const MAX_OUTPUT_BYTES = 64 * MEGABYTE;

export interface KnownFailure {
  wording: RegExp;
  code: ErrorCode;
  meaning: string;
  hint: string;
}

const KNOWN_FAILURES: KnownFailure[] = [
  {
    wording: /^fatal: detected dubious ownership/m,
    code: "unavailable",
    meaning: "the repository belongs to another user",
    hint: "Ask the user to add it to git's safe.directory setting, if they trust it.",
  },
  {
    wording: /^fatal: not a git repository/m,
    code: "unavailable",
    meaning: "its .git is not a valid repository",
    hint: "Pass the repo_path of another, or ask the user to repair it.",
  },
  {
    wording: /^(Author|Committer) identity unknown/m,
    code: "unavailable",
    meaning: "git does not know who is committing",
    hint: "Ask the user to set user.name and user.email with `git config`. Do not make up an identity.",
  },
  {
    wording: /^(fatal|error): .*Unable to create '.*\.lock': File exists/m,
    code: "busy",
    meaning: "another git process holds its lock",
    hint: "Try again shortly. If no git is running, ask the user to remove the lock file.",
  },
  {
    wording: /^error: .*(would be (overwritten|removed)|would lose untracked files)/m,
    code: "conflict",
    meaning: "it would lose uncommitted work, so nothing was changed",
    hint: "Commit those files with git_stage_and_commit, or stash or move them, then try again.",
  },
  {
    wording: /^error: you need to resolve your current index first/m,
    code: "conflict",
    meaning: "some files have conflicts",
    hint: "git_status lists them. Resolve and commit them first.",
  },
  {
    wording: /^fatal: .* is already (checked out|used by worktree) at/m,
    code: "conflict",
    meaning: "another work tree has that branch",
    hint: "Work there by passing its repo_path, or start a branch from it with git_create_branch.",
  },
  {
    wording: /^fatal: (a branch named .* already exists|cannot lock ref .* exists; cannot create)/im,
    code: "already_exists",
    meaning: "the name is taken",
    hint: "Choose another name, or switch to the existing branch with git_checkout.",
  },
];

/** How to explain one program's failures. */
export interface FailureGuide {
  identify(output: { stdout: string; stderr: string }): KnownFailure | undefined;
  interruptedHint: string;
  tooLargeHint: string;
}

const GIT_FAILURES: FailureGuide = {
  identify: ({ stderr }) => KNOWN_FAILURES.find(({ wording }) => wording.test(stderr)),
  interruptedHint: "See with git_status and git_log how far it got.",
  tooLargeHint: "Narrow the call, for instance with path.",
};

/** The output of a command that succeeded. Otherwise throws, with everything that it and its hooks printed. */
export function stdoutOf(
  command: string,
  { ended, exitCode, stdout, stderr }: ProgramOutcome,
  guide = GIT_FAILURES,
): Buffer {
  if (ended === "exit" && exitCode === 0) return stdout;
  if (ended === "stopped") {
    throw new ToolError("too_large", `${command} printed over ${formatBytes(MAX_OUTPUT_BYTES)}.`, guide.tooLargeHint);
  }
  const data = { exit_code: exitCode, stdout: plain(stdout), stderr: plain(stderr) };
  const extras = { data, detail: `${data.stdout}${data.stderr}`.trim() };
  if (ended !== "exit") {
    const message = `${command} ${ended === "timeout" ? "ran out of time" : "was cancelled"}.`;
    throw new ToolError(ended, message, guide.interruptedHint, extras);
  }
  const known = guide.identify(data);
  if (known) throw new ToolError(known.code, `${command} refused: ${known.meaning}.`, known.hint, extras);
  throw new ToolError("command_failed", `${command} failed.`, "Fix what it reports, then try again.", extras);
}

const plain = (output: Buffer) => stripVTControlCharacters(output.toString());

/** Whether git ran and failed for a reason that is not among `KNOWN_FAILURES`. */
export const isRefusal = (error: unknown): error is ToolError =>
  error instanceof ToolError && error.code === "command_failed";
