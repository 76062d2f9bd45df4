import type { CodeError } from "../languages/code-error.js";

/** One checker on one project. Paths are absolute. */
export interface CheckerTask {
  checker: Checker;
  /** The project's folder, where the checker runs. */
  folder: string;
  /** Undefined where the checker runs on its defaults. */
  config?: string;
  /** The file or folder to report on: the project, or a part of it. */
  target: string;
  /** The checker's kind of files in the target. */
  files: string[];
  /** The workspace root: nothing above it is taken for a project. */
  root: string;
  /** Undefined if it is not installed. */
  program?: string;
}

export interface Output {
  exitCode: number;
  stdout: string;
  stderr: string;
}

/** What a checker may use during one task. */
export interface Runner {
  /** Runs the task's program. Throws if it dies, or is out of time. */
  run(args: string[], options?: { env?: Record<string, string>; cwd?: string }): Promise<Output>;
  /** An empty folder outside the workspace, removed afterwards. */
  scratch: string;
  sandboxed: boolean;
  signal: AbortSignal;
}

export interface CheckerResult {
  output: Output;
  diagnostics: CodeError[];
  /** The checker looked at no file of the target. */
  empty?: boolean;
  /** The files that it read, where it tells. */
  read?: Set<string>;
  /** Its errors come from packages that are not installed. */
  lacksDependencies?: boolean;
  /** What it left out. */
  note?: string;
}

/** A file that configures a checker, if it exists and matches `holding`. */
export interface ConfigFile {
  name: string;
  holding?: RegExp;
}

export interface Checker {
  name: string;
  program: string;
  language: "JavaScript or TypeScript" | "Python" | "Go" | "Rust" | "Java or Kotlin";
  /** The files that it is run for. */
  sources: RegExp;
  /** The files that it may not leave out. A linter has none: it can ignore files that another checker covers. */
  mustCover?: RegExp;
  configs: ConfigFile[];
  /** How to get it. */
  install: string;
  /** The exit codes of a run that reached its end and found errors. */
  errorCodes: number[];
  /** The project's own copy of the program. The PATH is searched after it. */
  ownProgram?(name: string, folder: string): string | undefined;
  /** The folder to run in where no config is found, if it should run then. */
  unconfigured?(
    folder: string,
    root: string,
    isInstalled: (checker: Checker, folder: string) => boolean,
  ): string | undefined;
  /** The config of the build that this one is a part of, if that is where the checker must run. */
  outermost?(config: string, root: string): string;
  /** Whether the project is one for this checker, where its config does not tell. */
  applies?(task: CheckerTask): boolean;
  /** The checker whose work it does too, so that only one of them runs on a config. */
  replaces?: Checker;
  /** Whether a run of `task` takes care of the other project as well. */
  includes?(task: CheckerTask): (other: CheckerTask) => boolean;
  check(task: CheckerTask, runner: Runner): Promise<CheckerResult>;
}
