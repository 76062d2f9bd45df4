import { spawn } from "node:child_process";
import { systemCode, ToolError } from "../../contract/errors.js";
import { MAX_FILE_BYTES } from "../../contract/limits.js";
import { isDirectory } from "../paths.js";

export interface ProgramOptions {
  program: string;
  args: readonly string[];
  cwd: string;
  /** From `programEnvironment`. */
  env: Record<string, string>;
  stdin?: string | Uint8Array;
  timeout?: number;
  signal?: AbortSignal;
  /** Takes standard output as it arrives, in place of `stdout` in the outcome. Returning false stops the program. */
  onStdout?(chunk: Buffer): unknown;
  onStderr?(chunk: Buffer): unknown;
  /** The most that is kept of each stream. A program that prints more is stopped. */
  maxBytes?: number;
}

export interface ProgramOutcome {
  /** `stopped`: it printed more than was wanted. */
  ended: "exit" | "timeout" | "cancelled" | "stopped";
  exitCode: number | null;
  signal: string | null;
  stdout: Buffer;
  stderr: Buffer;
}

/** Runs a program with no terminal, in its own process group. Rejects only if it cannot be started. */
export function runProgram(options: ProgramOptions): Promise<ProgramOutcome> {
  const { program, args, cwd, env, stdin, timeout, signal, maxBytes = MAX_FILE_BYTES } = options;
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const child = spawn(program, args, {
      cwd,
      env,
      detached: true,
      stdio: [stdin === undefined ? "ignore" : "pipe", "pipe", "pipe"],
    });
    let ended: ProgramOutcome["ended"] = "exit";
    const killGroup = () => {
      try {
        if (child.pid) process.kill(-child.pid, "SIGKILL");
      } catch {
        // The group is gone already.
      }
    };
    const stop = (why: ProgramOutcome["ended"]) => {
      if (ended === "exit") ended = why;
      killGroup();
    };
    const collect = (stream: NodeJS.ReadableStream | null, take?: (chunk: Buffer) => unknown) => {
      const chunks: Buffer[] = [];
      let size = 0;
      stream?.on("data", (chunk: Buffer) => {
        size += chunk.length;
        if (take ? take(chunk) === false : chunks.push(chunk) && size > maxBytes) stop("stopped");
      });
      return chunks;
    };
    const stdout = collect(child.stdout, options.onStdout);
    const stderr = collect(child.stderr, options.onStderr);
    const timer = timeout ? setTimeout(stop, timeout, "timeout") : undefined;
    const cancel = () => stop("cancelled");
    signal?.addEventListener("abort", cancel);
    child.stdin?.on("error", () => {}).end(stdin);
    child.on("error", (error) => reject(startFailure(error, program, cwd)));
    child.on("exit", killGroup);
    child.on("close", (exitCode, exitSignal) => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", cancel);
      resolve({ ended, exitCode, signal: exitSignal, stdout: Buffer.concat(stdout), stderr: Buffer.concat(stderr) });
    });
  });
}

function startFailure(error: Error, program: string, cwd: string): Error {
  if (systemCode(error) !== "ENOENT") return error;
  if (!isDirectory(cwd))
    return new ToolError("not_found", `The folder ${cwd} does not exist.`, "Pass another repo_path.");
  return new ToolError("unavailable", `${program} is not installed.`, `Install ${program} and put it on the PATH.`);
}
