import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync } from "node:fs";
import type { Readable } from "node:stream";
import { systemCode, ToolError } from "../../contract/errors.js";
import { isDirectory } from "../paths.js";
import { prepareToFollow } from "../platform/follow-tree.js";
import { inOwnGroup } from "../platform/process-groups.js";
import { spawnable } from "../platform/program-files.js";
import { type OutputOrder, openStandardStreams, type StandardStreams } from "../platform/standard-streams.js";
import { inControlOf, openTerminalDevice, requireTerminals } from "../platform/terminal-device.js";
import { MARK_VARIABLE, RELEASED_MARK_VARIABLE } from "../platform/watchdog.js";
import type { Terminal } from "../terminal/terminal.js";
import type { Confinement } from "./confinement.js";
import { notInstalled, requireProgramPath } from "./find-program.js";
import type { Invocation } from "./invocation.js";
import type { ProcessTree } from "./process-tree.js";
import { RunningProgram, type Survivors } from "./running-program.js";

export interface StartOptions extends Invocation {
  stdin?: string | Uint8Array;
  /** Without `stdin`, leaves standard input open for `RunningProgram.input`. */
  interactive?: boolean;
  timeout?: number;
  /** From `confinementOf`, for a program that the caller or the repository controls. */
  confinement?: Confinement;
  /** It may run scripts, which expect to open /dev/stdin, /dev/stdout and /dev/stderr. */
  runsScripts?: boolean;
  /** With `runsScripts`: how to learn the order of what it writes to its two outputs. */
  order?: OutputOrder;
  /** Gives it a terminal. All output is then on `stdout`, and `stdin` is typed. */
  tty?: boolean;
  survivors?: Survivors;
}

let programsStarted = 0;

/** Starts a program in its own session. The caller must read both of its outputs at once. */
export async function startProgram(options: StartOptions): Promise<RunningProgram> {
  if (!options.tty) return start(options);
  requireTerminals();
  const terminal = new (await import("../terminal/terminal.js")).Terminal();
  try {
    return await start(options, terminal);
  } catch (error) {
    await terminal.close();
    throw error;
  }
}

async function start(options: StartOptions, terminal?: Terminal): Promise<RunningProgram> {
  const { stdin, confinement, timeout, survivors } = options;
  const device = await terminal?.device;
  const unconfined = device ? inControlOf(device, options, confinement !== undefined) : options;
  const { cwd, env, ...named } = confinement
    ? await (await import("../platform/sandbox.js")).confine(unconfined, confinement, survivors === "kept")
    : unconfined;
  const { program, args, ...quoting } = spawnable({ ...named, program: requireProgramPath(named.program, env) }, cwd);
  const streams = await openStreams(options, terminal);
  const input = streams?.input ?? (stdin !== undefined || options.interactive ? "pipe" : "ignore");
  const mark = survivors === "released" ? RELEASED_MARK_VARIABLE : MARK_VARIABLE;
  const number = String(++programsStarted);
  const follow = prepareToFollow(`${mark}=${number}`, options.runsScripts === true);
  let child: ChildProcess;
  let tree: ProcessTree;
  try {
    child = spawn(program, args, {
      cwd,
      env: { ...env, [mark]: number },
      ...inOwnGroup(),
      ...quoting,
      stdio: [input, ...(streams?.outputs ?? (["pipe", "pipe"] as const))],
    });
    if (child.pid === undefined) throw (await once(child, "error"))[0];
    tree = follow(child);
  } catch (error) {
    for (const reader of streams?.readers ?? []) reader.destroy();
    streams?.writeOrder?.stop();
    throw startFailure(error, options);
  } finally {
    for (const fd of new Set([streams?.input, ...(streams?.outputs ?? [])])) if (fd !== undefined) closeSync(fd);
  }
  // A program need not read its input.
  child.stdin?.on("error", () => {});
  if (stdin !== undefined) terminal ? terminal.type(stdin) : child.stdin?.end(stdin);
  const outputs = streams?.readers ?? ([child.stdout, child.stderr] as Readable[]);
  return new RunningProgram(child, tree, { outputs, terminal, writeOrder: streams?.writeOrder, timeout, survivors });
}

async function openStreams(options: StartOptions, terminal?: Terminal): Promise<StandardStreams | undefined> {
  if (!terminal) return options.runsScripts ? openStandardStreams(options.stdin, options.order) : undefined;
  const fd = openTerminalDevice(await terminal.device);
  return { input: fd, outputs: [fd, fd], readers: [terminal.output] };
}

export function startFailure(error: unknown, { program, cwd }: Pick<Invocation, "program" | "cwd">): unknown {
  if (!isDirectory(cwd)) {
    return new ToolError("not_found", `The folder ${cwd} does not exist.`, "Pass another repo_path.");
  }
  switch (systemCode(error)) {
    case "ENOENT":
      return notInstalled(program);
    case "E2BIG":
    case "ENAMETOOLONG":
      return new ToolError(
        "too_large",
        "The arguments are longer than the system allows.",
        "Pass long text in a file.",
      );
    case "ERR_INVALID_ARG_VALUE":
      return new ToolError("invalid_arguments", "An argument holds a NUL character.", "Send it without one.");
    case "EAGAIN":
    case "EMFILE":
    case "ENFILE":
      return new ToolError("busy", "The system has no room for another process.", "End some jobs, then try again.");
    default:
      return error;
  }
}
