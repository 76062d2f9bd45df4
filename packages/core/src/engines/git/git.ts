import path from "node:path";
import { stripVTControlCharacters } from "node:util";
import type { Place, ToolContext } from "../../contract/tool.js";
import { confinementOf, outsideSandbox } from "../../host/process/confinement.js";
import { programEnvironment } from "../../host/process/environment.js";
import { type ProgramOutcome, runProgram } from "../../host/process/run-program.js";
import { MAX_OUTPUT_BYTES, stdoutOf } from "./failures.js";
import { encodeNames, printable } from "./names.js";
import { type Filters, LIST_CONFIG, parseFilters, READ_ENVIRONMENT, READ_OPTIONS } from "./read-guard.js";
import { nameIn, type Repository, requireRepository, requireWorkTree } from "./repository.js";
import { runSimpleGit } from "./simple-git.js";

const READ_TIMEOUT_MS = 60_000;
/** Hooks may run a project's whole test suite. */
export const CHANGE_TIMEOUT_MS = 600_000;

const MAX_PRINTED_LINES = 200;

/** The reads that pass working files through filters. */
const FILTERING_COMMANDS = ["status", "diff-files", "diff-index"];

/** A sandbox ends with its command, and an interrupted `git gc` would leave its temporary files behind. */
const NO_DAEMONS = ["-c", "gc.autoDetach=false", "-c", "maintenance.autoDetach=false"];

/** Inherited when a hook starts us. They would aim git at another repository, or change what its arguments mean. */
const MISLEADING_VARIABLES = /^GIT_(DIR|COMMON_DIR|WORK_TREE|INDEX_FILE|PREFIX|DIFF_OPTS|\w+_PATHSPECS)$/;

export type GitCaller = Place & Pick<ToolContext, "settings" | "signal" | "roots" | "warn" | "mayRead">;

export function gitEnvironment(settings: GitCaller["settings"]): Record<string, string> {
  const inherited = Object.entries(programEnvironment(settings)).filter(([name]) => !MISLEADING_VARIABLES.test(name));
  // Failures are told apart by their wording.
  return { ...Object.fromEntries(inherited), LANGUAGE: "en" };
}

/** The real git, run at the top of one work tree for the length of one call. */
export class Git {
  /** The lines that `change` has had on standard error, from git and its hooks. */
  readonly printed: string[] = [];
  readonly #env: Record<string, string>;
  #filters?: Promise<Filters>;

  constructor(
    readonly caller: GitCaller,
    readonly repository: Repository = requireRepository(caller.cwd),
  ) {
    this.#env = gitEnvironment(caller.settings);
  }

  /** Runs a read-only command. It takes no lock, and runs no program that the repository names. */
  async read(args: string[]): Promise<Buffer> {
    return stdoutOf(`git ${args[0]}`, await this.#runRead(args));
  }

  /** Like `read`, but returns text, or undefined for exit code 1, by which git says "no" or "not found". */
  async query(args: string[]): Promise<string | undefined> {
    const outcome = await this.#runRead(args);
    return outcome.exitCode === 1 ? undefined : stdoutOf(`git ${args[0]}`, outcome).toString().replace(/\n$/, "");
  }

  /**
   * Runs a command that changes the repository, with the user's hooks, filters and signing. Not through simple-git,
   * which can neither sandbox those programs nor end them when the call is cancelled.
   */
  async change(args: string[], stdin?: string | Buffer): Promise<Buffer> {
    const confinement = confinementOf(this.caller);
    const outcome = await runProgram({
      ...this.#runOptions(),
      args: [...(confinement ? NO_DAEMONS : []), ...args],
      stdin,
      env: this.#env,
      timeout: CHANGE_TIMEOUT_MS,
      confinement,
      runsScripts: true,
      // As with git itself, gpg-agent and a hook's background work go on.
      survivors: confinement ? "ended" : "released",
    });
    this.printed.push(...stripVTControlCharacters(outcome.stderr.toString()).split("\n").slice(-MAX_PRINTED_LINES));
    return stdoutOf(`git ${args[0]}`, outcome);
  }

  /** Like `change`, on pathspecs. They go in on standard input, which has no size limit. */
  changePaths(args: string[], pathspecs: string[]): Promise<Buffer> {
    return this.change([...args, "--pathspec-from-file=-", "--pathspec-file-nul"], encodeNames(pathspecs.join("\0")));
  }

  /** The same git, with another file for its index. */
  withIndex(file: string): Git {
    const git = new Git(this.caller, this.repository);
    git.#env.GIT_INDEX_FILE = file;
    git.#filters = this.#filters;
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

  /** The filters that reads do not run. */
  async filtersSwitchedOff(): Promise<string[]> {
    return (await this.#readFilters()).switchedOff;
  }

  #readFilters(): Promise<Filters> {
    this.#filters ??= runSimpleGit(this.#readOptions(LIST_CONFIG)).then((listed) =>
      parseFilters(stdoutOf("git config", listed)),
    );
    return this.#filters;
  }

  async #runRead(args: string[]): Promise<ProgramOutcome> {
    const readsFiles = FILTERING_COMMANDS.includes(args[0] ?? "");
    if (readsFiles) requireWorkTree(this.repository);
    const { overrides, userHasFilters } = await this.#readFilters();
    const options = this.#readOptions([...overrides, ...args]);
    // simple-git would stop only git itself, and leave a filter running.
    return userHasFilters && readsFiles ? runProgram(options) : runSimpleGit(options);
  }

  #readOptions(args: string[]) {
    const { top } = this.repository;
    const env = outsideSandbox(this.#env, this.caller);
    return {
      ...this.#runOptions(),
      // --work-tree: core.worktree could aim a diff at any folder of the machine.
      args: [...READ_OPTIONS, `--work-tree=${top}`, ...args],
      env: { ...env, ...READ_ENVIRONMENT, GIT_CEILING_DIRECTORIES: path.dirname(top) },
      timeout: READ_TIMEOUT_MS,
    };
  }

  #runOptions() {
    return { program: "git", cwd: this.repository.top, signal: this.caller.signal, maxBytes: MAX_OUTPUT_BYTES };
  }
}
