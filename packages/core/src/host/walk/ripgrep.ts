import { createRequire } from "node:module";
import { messageOf, ToolError } from "../../contract/errors.js";
import { MEGABYTE } from "../../contract/limits.js";
import { runProgram } from "../process/run-program.js";

const TIME_LIMIT_MS = 120_000;
/** At least this much of a record's start is kept. */
export const MAX_RECORD_BYTES = 16 * MEGABYTE;
const MAX_MESSAGES = 1000;
const SMALL_CHUNK_BYTES = 512;
const CHUNKS_BEFORE_RESTING = 100;
const REST_MS = 0.5;
const NEVER_SET = new Int32Array(new SharedArrayBuffer(4));

export interface RipgrepRun {
  flags: string[];
  folder: string;
  /** Relative to `folder`. Without them the folder is walked. */
  files?: string[];
  signal?: AbortSignal;
  /** Ends each record of the output. A record that names a file starts with `./`. */
  separator: "\0" | "\n";
  /** Returning false stops ripgrep. */
  onRecord(record: string): unknown;
}

/** A file or folder that could not be looked into. */
export interface Skipped {
  path: string;
  reason: string;
}

/** Runs the bundled ripgrep, without the user's configuration, and hands over its output as it arrives. */
export async function ripgrep({
  flags,
  folder,
  files = [""],
  signal,
  separator,
  onRecord,
}: RipgrepRun): Promise<Skipped[]> {
  const messages: string[] = [];
  const outcome = await runProgram({
    program: ripgrepPath(),
    args: ["--no-config", "--null", "--path-separator=/", ...flags, ...files.map((file) => `./${file}`)],
    cwd: folder,
    env: {},
    signal,
    timeout: TIME_LIMIT_MS,
    onStdout: unhurried(splitting(separator, onRecord)),
    onStderr: splitting("\n", (line) => void (messages.length < MAX_MESSAGES && messages.push(line))),
  });
  signal?.throwIfAborted();
  if (outcome.ended === "timeout") {
    throw new ToolError("timeout", `The search did not end in ${TIME_LIMIT_MS / 1000} s.`, "Name a smaller folder.");
  }
  if (outcome.ended === "exit" && outcome.signal) {
    throw new ToolError("io_error", `ripgrep was ended by ${outcome.signal}.`, "Try again on fewer files.");
  }
  const skipped = messages.flatMap(asSkipped);
  if (outcome.exitCode === 2 && skipped.length === 0 && !messages[0]?.startsWith("rg: ./")) throw refusal(messages);
  return skipped;
}

function asSkipped(message: string): Skipped[] {
  const [, path, reason] = /^rg: \.\/(.*?): (?:.*: )?([^:]+?)(?: \(os error \d+\))?$/.exec(message) ?? [];
  return path !== undefined && reason ? [{ path, reason: reason.toLowerCase() }] : [];
}

/** Every other argument is ours, so what ripgrep refuses is the pattern. */
function refusal(messages: string[]): ToolError {
  const reason = messages.find((line) => line.startsWith("error: ")) ?? messages[0] ?? "ripgrep refused it";
  return new ToolError(
    "invalid_arguments",
    `pattern is not a valid regex: ${reason.replace(/^(error|rg): |\.$/g, "").slice(0, 200)}.`,
    "Put a backslash before each of ( ) [ ] { } . * + ? | that is meant as text, or set literal to true.",
  );
}

let binary: string | undefined;

export function ripgrepPath(): string {
  if (binary) return binary;
  try {
    // Not by importing @vscode/ripgrep: it is an ES module, which the CommonJS command could not load on early Node 20.
    const fromPackage = createRequire(createRequire(import.meta.url).resolve("@vscode/ripgrep"));
    const { platform, arch } = process;
    binary = fromPackage.resolve(`@vscode/ripgrep-${platform}-${arch}/bin/rg${platform === "win32" ? ".exe" : ""}`);
    return binary;
  } catch (error) {
    const hint = "Ask the user to reinstall devtools-kit with its optional dependencies.";
    throw new ToolError("unavailable", `ripgrep is missing. ${messageOf(error)}`, hint);
  }
}

/**
 * ripgrep writes once for each file, and waking for every write takes a core from it. After many small chunks,
 * a rest no longer than the work on a large one lets them gather. A paused stream would still wake for each.
 */
function unhurried(take: (chunk: Buffer) => boolean): (chunk: Buffer) => boolean {
  let small = 0;
  return (chunk) => {
    const wanted = take(chunk);
    if (wanted && chunk.length < SMALL_CHUNK_BYTES && ++small > CHUNKS_BEFORE_RESTING)
      Atomics.wait(NEVER_SET, 0, 0, REST_MS);
    return wanted;
  };
}

/** Turns chunks into whole records. An overlong record loses its middle, so that memory stays bounded. */
function splitting(separator: string, take: (record: string) => unknown): (chunk: Buffer) => boolean {
  let unfinished: Buffer[] = [];
  let held = 0;
  let wanted = true;
  return (chunk) => {
    if (!wanted) return false;
    const end = chunk.lastIndexOf(separator);
    if (end < 0) {
      if (held < MAX_RECORD_BYTES) unfinished.push(chunk);
      held += chunk.length;
      return true;
    }
    const records = Buffer.concat([...unfinished, chunk.subarray(0, end)]).toString();
    unfinished = [chunk.subarray(end + 1)];
    held = 0;
    wanted = records.split(separator).every((record) => take(record) !== false);
    return wanted;
  };
}
