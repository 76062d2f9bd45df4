import type { Readable } from "node:stream";
import { MAX_FILE_BYTES } from "../../contract/limits.js";
import type { ProgramEnd } from "./running-program.js";
import { type StartOptions, startProgram } from "./start-program.js";

export interface ProgramOptions extends Omit<StartOptions, "interactive" | "order" | "tty"> {
  signal?: AbortSignal;
  /** Takes standard output as it arrives, in place of `stdout` in the outcome. Returning false stops the program. */
  onStdout?(chunk: Buffer): unknown;
  onStderr?(chunk: Buffer): unknown;
  /** The most that is kept of each stream. A program that prints more is stopped. */
  maxBytes?: number;
}

export interface ProgramOutcome extends Omit<ProgramEnd, "leftProcesses"> {
  stdout: Buffer;
  stderr: Buffer;
}

/** Runs a program to its end, and leaves no process behind. Rejects only if it cannot start, or a listener throws. */
export async function runProgram(options: ProgramOptions): Promise<ProgramOutcome> {
  const { signal, maxBytes = MAX_FILE_BYTES } = options;
  signal?.throwIfAborted();
  const program = await startProgram(options);
  const failures: unknown[] = [];
  let stopped = false;

  const collect = (stream: Readable, take?: (chunk: Buffer) => unknown) => {
    const chunks: Buffer[] = [];
    let size = 0;
    const keep = (chunk: Buffer) => {
      chunks.push(chunk);
      size += chunk.length;
      return size <= maxBytes;
    };
    stream.on("data", (chunk: Buffer) => {
      if (stopped) return;
      try {
        stopped = (take ?? keep)(chunk) === false;
      } catch (error) {
        failures.push(error);
        stopped = true;
      }
      if (stopped) program.stop("stopped");
    });
    return chunks;
  };

  const stdout = collect(program.stdout, options.onStdout);
  const stderr = collect(program.stderr, options.onStderr);
  const release = program.stopOn(signal);
  const end = await program.done;
  release();
  if (failures.length > 0) throw failures[0];
  return {
    // The last of the output may be read after the exit.
    ended: stopped && end.ended === "exit" ? "stopped" : end.ended,
    exitCode: end.exitCode,
    signal: end.signal,
    stdout: Buffer.concat(stdout),
    stderr: Buffer.concat(stderr),
  };
}
