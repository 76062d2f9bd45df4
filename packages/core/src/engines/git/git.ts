import path from "node:path";
import { ToolError } from "../../contract/errors.js";
import { MEGABYTE } from "../../contract/limits.js";
import type { Place, ToolContext } from "../../contract/tool.js";
import { formatBytes } from "../../contract/wording.js";
import { confinementOf, outsideSandbox } from "../../host/process/confinement.js";
import { programEnvironment } from "../../host/process/environment.js";
import { type ProgramOptions, type ProgramOutcome, runProgram } from "../../host/process/run-program.js";
import { gitFailure } from "./failures.js";
import { encodeNames, printable } from "./names.js";
import { filterOverrides, mayDefineFilters, READ_ENVIRONMENT, READ_OPTIONS } from "./read-guard.js";
import { nameIn, type Repository, requireRepository } from "./repository.js";

const READ_TIMEOUT_MS = 60_000;
/** Hooks may run a project's whole test suite. */
const CHANGE_TIMEOUT_MS = 600_000;
const MAX_OUTPUT_BYTES = 64 * MEGABYTE;

/** Whatever git leaves running ends with the call, and a clean-up that is cut short leaves its litter. */
const NO_DAEMONS = ["-c", "gc.autoDetach=false", "-c", "maintenance.autoDetach=false"];

/** Inherited when a hook starts us. They would aim git at another repository, or change what its arguments mean. */
const MISLEADING_VARIABLES = /^GIT_(DIR|COMMON_DIR|WORK_TREE|INDEX_FILE|PREFIX|DIFF_OPTS|\w+_PATHSPECS)$/;

export type GitCaller = Place & Pick<ToolContext, "settings" | "signal" | "roots">;

type Invocation = Omit<ProgramOptions, "program" | "cwd">;

export function gitEnvironment(settings: GitCaller["settings"]): Record<string, string> {
  const inherited = Object.entries(programEnvironment(settings)).filter(([name]) => !MISLEADING_VARIABLES.test(name));
  // Failures are told apart by their wording.
  return { ...Object.fromEntries(inherited), LANGUAGE: "en" };
}

/** The real git, run at the top of one work tree for the length of one call. */
export class Git {
  readonly #env: Record<string, string>;
  #filterOverrides?: Promise<string[]>;

  constructor(
    readonly caller: GitCaller,
    readonly repository: Repository = requireRepository(caller.cwd),
  ) {
    this.#env = gitEnvironment(caller.settings);
  }

  /** Runs a command that only looks. It takes no lock, and runs no program that the repository names. */
  async read(args: string[]): Promise<Buffer> {
    return stdoutOf(args, await this.#look(args));
  }

  /** Like `read`, for a question to which git says no by exit code 1. Gives the answer as text, or undefined for no. */
  async ask(args: string[]): Promise<string | undefined> {
    const outcome = await this.#look(args);
    return outcome.exitCode === 1 ? undefined : stdoutOf(args, outcome).toString().replace(/\n$/, "");
  }

  /** Runs a command that changes the repository, with the user's hooks, filters and signing. */
  async change(args: string[], stdin?: string | Buffer): Promise<Buffer> {
    const outcome = await this.#run({
      args: [...NO_DAEMONS, ...args],
      stdin,
      env: this.#env,
      timeout: CHANGE_TIMEOUT_MS,
      confinement: confinementOf(this.caller),
      runsScripts: true,
    });
    return stdoutOf(args, outcome);
  }

  /** Like `change`, on pathspecs. They go in on standard input, which has no size limit. */
  changePaths(args: string[], pathspecs: string[]): Promise<Buffer> {
    return this.change([...args, "--pathspec-from-file=-", "--pathspec-file-nul"], encodeNames(pathspecs.join("\0")));
  }

  /** The same git, with another file for its index. */
  withIndex(file: string): Git {
    const git = new Git(this.caller, this.repository);
    git.#env.GIT_INDEX_FILE = file;
    return git;
  }

  /** Git's name for a caller's path. */
  nameOf(given: string): string {
    return nameIn(this.repository, this.caller.resolve(given));
  }

  absolute(name: string): string {
    return path.join(this.repository.top, name);
  }

  /** One of git's names as a path for a result. */
  display(name: string): string {
    return this.caller.display(this.absolute(printable(name)));
  }

  async #look(args: string[]): Promise<ProgramOutcome> {
    const { top } = this.repository;
    const env = {
      ...outsideSandbox(this.#env, this.caller),
      ...READ_ENVIRONMENT,
      GIT_CEILING_DIRECTORIES: path.dirname(top),
    };
    // --work-tree: core.worktree could aim a diff at any folder of the machine.
    const look = (rest: string[]) =>
      this.#run({ args: [...READ_OPTIONS, `--work-tree=${top}`, ...rest], env, timeout: READ_TIMEOUT_MS });
    if (!mayDefineFilters(this.repository)) return look(args);
    const listing = ["config", "--list", "--name-only", "--show-scope", "-z"];
    this.#filterOverrides ??= look(listing).then((outcome) => filterOverrides(stdoutOf(listing, outcome)));
    return look([...(await this.#filterOverrides), ...args]);
  }

  #run(invocation: Invocation): Promise<ProgramOutcome> {
    const { signal } = this.caller;
    return runProgram({ program: "git", cwd: this.repository.top, signal, maxBytes: MAX_OUTPUT_BYTES, ...invocation });
  }
}

function stdoutOf([command]: string[], outcome: ProgramOutcome): Buffer {
  if (outcome.ended === "stopped") {
    const message = `git ${command} printed over ${formatBytes(MAX_OUTPUT_BYTES)}.`;
    throw new ToolError("too_large", message, "Narrow the call, for instance with path.");
  }
  if (outcome.ended === "exit" && outcome.exitCode === 0) return outcome.stdout;
  throw gitFailure(`git ${command}`, outcome);
}
