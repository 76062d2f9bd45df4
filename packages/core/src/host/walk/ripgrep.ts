import { createRequire } from "node:module";
import { messageOf, ToolError } from "../../contract/errors.js";
import { MEGABYTE } from "../../contract/limits.js";
import { shorten } from "../../contract/wording.js";
import { binaryPackageSuffix, executableName } from "../platform/file-names.js";
import { type ProgramOutcome, runProgram } from "../process/run-program.js";

const TIME_LIMIT_MS = 120_000;
/** At least this much of a record's start is kept. */
export const MAX_RECORD_BYTES = 16 * MEGABYTE;
const MAX_MESSAGES = 1000;

export interface RipgrepRun {
  flags: string[];
  folder: string;
  /** Relative to `folder`. Without them the folder is walked. */
  files?: string[];
  /** Searched in place of any file. */
  stdin?: string;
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
  /** The pattern is known to be in it. */
  matches?: boolean;
}

/** Runs the bundled ripgrep, without the user's configuration, and hands over its output as it arrives. */
export async function ripgrep(run: RipgrepRun): Promise<Skipped[]> {
  const { flags, folder, files = [""], stdin, signal, separator, onRecord } = run;
  const messages: string[] = [];
  const paths = stdin === undefined ? files.map((file) => `./${file}`) : ["-"];
  const outcome = await runProgram({
    program: ripgrepPath(),
    args: ["--no-config", "--null", "--path-separator=/", ...flags, ...paths],
    stdin,
    cwd: folder,
    env: {},
    signal,
    timeout: TIME_LIMIT_MS,
    onStdout: recordSplitter(separator, onRecord),
    onStderr: recordSplitter("\n", (line) => void (messages.length < MAX_MESSAGES && messages.push(line))),
  });
  signal?.throwIfAborted();
  if (outcome.ended === "timeout") {
    throw new ToolError("timeout", `The search did not end in ${TIME_LIMIT_MS / 1000} s.`, "Name a smaller folder.");
  }
  if (outcome.ended === "exit") requireSuccess(outcome, messages);
  return messages.flatMap(asSkipped);
}

/** ripgrep exits with 0 or 1 after a whole search, and with 2 after an error, which may concern only single files. */
function requireSuccess({ exitCode, signal }: ProgramOutcome, messages: string[]): void {
  if (exitCode === 0 || exitCode === 1) return;
  const errors = messages.filter((line) => line.startsWith("rg: "));
  const fatal = errors.find((line) => !line.startsWith("rg: ./"));
  if (exitCode === 2 && errors.length > 0 && !fatal) return;
  if (exitCode === 2 && fatal && /regex|pattern/i.test(fatal)) {
    throw invalidPatternError(messages.find((line) => line.startsWith("error: ")) ?? fatal);
  }
  const how = signal ? `was ended by ${signal}` : `failed with exit code ${exitCode}`;
  const reason = fatal ?? messages.find(Boolean);
  throw new ToolError(
    "io_error",
    `ripgrep ${how}${reason ? ` (${shorten(reason, 200)})` : ""}, so not every file was looked at.`,
    "Try again on fewer files. If it fails again, ask the user to install devtools-kit anew.",
  );
}

function asSkipped(message: string): Skipped[] {
  const [, path, reason] = /^rg: \.\/(.*?): (?:.*: )?([^:]+?)(?: \(os error \d+\))?$/.exec(message) ?? [];
  return path !== undefined && reason ? [{ path, reason: reason.toLowerCase() }] : [];
}

function invalidPatternError(reason: string): ToolError {
  return new ToolError(
    "invalid_arguments",
    `pattern is not a valid regex: ${reason.replace(/^(error|rg): |\.$/g, "").slice(0, 200)}.`,
    "Put a backslash before each of ( ) [ ] { } . * + ? | that is meant as text, or set literal to true.",
  );
}

export function ripgrepPath(): string {
  try {
    // Not by importing @vscode/ripgrep: it is an ES module, which the CommonJS command could not load on early Node 20.
    const fromPackage = createRequire(createRequire(import.meta.url).resolve("@vscode/ripgrep"));
    return fromPackage.resolve(`@vscode/ripgrep-${binaryPackageSuffix()}/bin/${executableName("rg")}`);
  } catch (error) {
    const hint = "Ask the user to reinstall devtools-kit with its optional dependencies.";
    throw new ToolError("unavailable", `ripgrep is missing. ${messageOf(error)}`, hint);
  }
}

/** Turns chunks into whole records. An overlong record loses its middle, so that memory stays bounded. */
function recordSplitter(separator: string, take: (record: string) => unknown): (chunk: Buffer) => boolean {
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
