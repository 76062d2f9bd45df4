import type { ChildProcess } from "node:child_process";
import { subscribe, unsubscribe } from "node:diagnostics_channel";
import type { Readable } from "node:stream";
import { withDeadline } from "../../host/deadline.js";
import { requireProgramPath } from "../../host/process/find-program.js";
import type { ProgramOptions, ProgramOutcome } from "../../host/process/run-program.js";
import { startFailure } from "../../host/process/start-program.js";

type ReadOptions = Required<Pick<ProgramOptions, "args" | "cwd" | "env" | "signal" | "timeout" | "maxBytes">>;

/** Runs git through simple-git. Output is taken as bytes, since its parsers trim file names and assume UTF-8. */
export async function runSimpleGit({
  args,
  cwd,
  env,
  signal,
  timeout,
  maxBytes,
}: ReadOptions): Promise<ProgramOutcome> {
  const { simpleGit } = await import("simple-git");
  signal.throwIfAborted();
  const binary = requireProgramPath("git", env);
  return withDeadline({ milliseconds: timeout, late: "timeout", signal }, async ({ signal: abort }) => {
    let result = { exitCode: -1, stdOut: [] as Buffer[], stdErr: [] as Buffer[] };
    let size = 0;
    const git = simpleGit({
      baseDir: cwd,
      binary,
      abort,
      // By default it stops reading 50 ms after git exits, which on a busy machine cuts the output short.
      completion: { onExit: false },
      // Its guards are for untrusted options. These come from read-guard.ts and from the user's own environment.
      allowConfig: ["*"],
      allowEnvironment: Object.keys(env),
      unsafe: { allowUnsafeConfigPaths: true, allowUnsafeConfigEnvCount: true, allowUnsafeCustomBinary: true },
      // It would reject with only a message. The caller needs the exit code and both streams.
      errors(_error, finished) {
        result = finished;
        return undefined;
      },
    });
    git.outputHandler((_command, stdout, stderr) => {
      for (const stream of [stdout, stderr] as Readable[]) {
        stream.on("data", (chunk: Buffer) => {
          size += chunk.length;
          // Git exits when its output is closed.
          if (size > maxBytes) stream.destroy();
        });
      }
    });
    await catchingFailedStart(args, cwd, () => git.env(env).raw([...args]));
    const ended = signal.aborted ? "cancelled" : abort.aborted ? "timeout" : size > maxBytes ? "stopped" : "exit";
    const { exitCode, stdOut, stdErr } = result;
    return { ended, exitCode, signal: null, stdout: Buffer.concat(stdOut), stderr: Buffer.concat(stdErr) };
  });
}

/**
 * With no descriptors left, a child has no streams. simple-git trips over that before it listens for the child's
 * error, which would then end the host program. Node announces each new child, so it can be listened to from here.
 */
async function catchingFailedStart(args: readonly string[], cwd: string, run: () => Promise<unknown>): Promise<void> {
  let failure: unknown;
  const onChild = (message: unknown) => {
    const child = (message as { process: ChildProcess }).process;
    // By then it has been started, and its error is still to come.
    process.nextTick(() => {
      if (child.pid !== undefined || !args.every((word) => child.spawnargs?.includes(word))) return;
      child.on("error", (error) => {
        failure = error;
      });
    });
  };
  subscribe("child_process", onChild);
  try {
    await run();
  } catch (error) {
    await new Promise((resolve) => setImmediate(resolve));
    throw failure ? startFailure(failure, { program: "git", cwd }) : error;
  } finally {
    unsubscribe("child_process", onChild);
  }
}
