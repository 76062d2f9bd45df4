/** A program, and how to start it. */
export interface Invocation {
  program: string;
  args: readonly string[];
  cwd: string;
  /** From `programEnvironment`. */
  env: Record<string, string>;
}
