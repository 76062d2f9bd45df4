import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync } from "node:fs";
import type { Socket } from "node:net";
import { systemCode, ToolError } from "../../contract/errors.js";
import { isDirectory } from "../paths.js";
import { inOwnGroup } from "../platform/process-groups.js";
import { openStandardStreams } from "../platform/standard-streams.js";
import { MARK_VARIABLE } from "../platform/watchdog.js";
import type { Confinement } from "./confinement.js";
import { notInstalled } from "./find-program.js";
import type { Invocation } from "./invocation.js";
import { ProcessTree } from "./process-tree.js";
import { RunningProgram } from "./running-program.js";

export interface StartOptions extends Invocation {
  stdin?: string | Uint8Array;
  /** Without `stdin`, leaves standard input open for `RunningProgram.input`. */
  interactive?: boolean;
  timeout?: number;
  /** From `confinementOf`, for a program that the caller or the repository controls. */
  confinement?: Confinement;
  /** It may run scripts, which expect to open /dev/stdin, /dev/stdout and /dev/stderr. */
  runsScripts?: boolean;
}

let programsStarted = 0;

/** Starts a program with no terminal, in its own session. The caller must read both of its outputs at once. */
export async function startProgram(options: StartOptions): Promise<RunningProgram> {
  const { stdin, confinement } = options;
  const { program, args, cwd, env } = confinement
    ? await (await import("../platform/sandbox.js")).confine(options, confinement)
    : options;
  const streams = options.runsScripts ? await openStandardStreams(stdin) : undefined;
  const input = streams?.input ?? (stdin !== undefined || options.interactive ? "pipe" : "ignore");
  const number = String(++programsStarted);
  let child: ChildProcess;
  try {
    child = spawn(program, args, {
      cwd,
      env: { ...env, [MARK_VARIABLE]: number },
      ...inOwnGroup(),
      stdio: [input, ...(streams?.outputs ?? (["pipe", "pipe"] as const))],
    });
    if (child.pid === undefined) throw (await once(child, "error"))[0];
  } catch (error) {
    for (const reader of streams?.readers ?? []) reader.destroy();
    throw startFailure(error, options);
  } finally {
    for (const fd of [streams?.input, ...(streams?.outputs ?? [])]) if (fd !== undefined) closeSync(fd);
  }
  // A program need not read its input.
  child.stdin?.on("error", () => {});
  if (stdin !== undefined) child.stdin?.end(stdin);
  const [stdout, stderr] = (streams?.readers ?? [child.stdout, child.stderr]) as [Socket, Socket];
  const tree = new ProcessTree(child.pid, `${MARK_VARIABLE}=${number}`);
  return new RunningProgram(child, tree, stdout, stderr, options.timeout);
}

function startFailure(error: unknown, { program, cwd }: Invocation): unknown {
  if (!isDirectory(cwd)) {
    return new ToolError("not_found", `The folder ${cwd} does not exist.`, "Pass another repo_path.");
  }
  switch (systemCode(error)) {
    case "ENOENT":
      return notInstalled(program);
    case "E2BIG":
      return new ToolError(
        "too_large",
        "The arguments are longer than the system allows.",
        "Pass long text in a file.",
      );
    case "ERR_INVALID_ARG_VALUE":
      return new ToolError("invalid_arguments", "An argument holds a NUL character.", "Send it without one.");
    case "EAGAIN":
    case "EMFILE":
      return new ToolError("busy", "The system has no room for another process.", "End some jobs, then try again.");
    default:
      return error;
  }
}
