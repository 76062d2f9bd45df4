import type { StreamName } from "../command.js";
import type { TestId } from "./failure.js";
import type { Tally } from "./tally.js";

export interface TestRequest {
  /** The project's folder, where the runner starts. */
  folder: string;
  /** The file or folder whose tests are wanted: `folder` itself for all. */
  target: string;
  /** Plain text that a test's name must hold. */
  name?: string;
  /** Just these tests. A runner that cannot be so exact runs more, never fewer. */
  only?: TestId[];
  args: string[];
  /** The folder above which nothing belongs to the project. */
  top: string;
  env: Record<string, string>;
}

/** Reads a runner that reports through its output, or through files of its own. */
export interface OutputReader {
  /** Returns what the log should hold in place of the line, if it is not meant for people. */
  line(text: string, stream: StreamName): string | undefined;
  end(): void | Promise<void>;
}

export interface TestPlan {
  /** Where it runs, if not in the request's folder. */
  cwd?: string;
  env?: Record<string, string>;
  /**
   * Shell text. `scratch` is the folder of `files`. Without it the reporter's flags are left out, which gives the
   * command that the policy judges: a temporary path would make each call a new question.
   */
  command(scratch?: string): string;
  /** Our reporter, by file name. It appends `ReportEvent`s to the file that `REPORT_VARIABLE` names. */
  files?: Record<string, string>;
  /** More variables, which point into the folder of `files`. */
  scratchEnv?(scratch: string): Record<string, string>;
  reader?(tally: Tally): OutputReader | Promise<OutputReader>;
  warning?: string;
}

export interface Runner {
  name: string;
  /** Throws `unavailable` if the runner is not installed. */
  plan(request: TestRequest): TestPlan;
  /** Whether a file holds tests that this runner may pass over without a word. */
  mayMiss?(testFile: string): boolean;
}

/** A language's way to tell which runner a folder uses. */
export interface Ecosystem {
  /** What marks a project, for the message when none is found. */
  lookedFor: string;
  sources: RegExp;
  /** The files that may hold tests. */
  tests: RegExp;
  /** Its runners report which files they ran. */
  namesFiles?: boolean;
  detect(folder: string, request: Pick<TestRequest, "top" | "env">): Runner | undefined;
  /** For test files that belong to no project. */
  withoutProject?(testFile: string, request: Pick<TestRequest, "folder" | "top" | "env">): Runner | undefined;
}
