import { existsSync } from "node:fs";
import path from "node:path";
import { messageOf, ToolError } from "../../contract/errors.js";
import { ancestors } from "../../host/paths.js";
import { runProgram } from "../../host/process/run-program.js";

const TIME_LIMIT_MS = 120_000;

export interface RipgrepRun {
  args: string[];
  cwd: string;
  signal?: AbortSignal;
  /** Ends each record of the output. */
  separator: "\0" | "\n";
  /** Returning false stops ripgrep. */
  onRecord(record: string): unknown;
  /** Takes each line of standard error. */
  onMessage?(line: string): void;
}

/** Runs the bundled ripgrep, without the user's configuration, and hands over its output as it arrives. */
export async function ripgrep({ args, cwd, signal, separator, onRecord, onMessage }: RipgrepRun): Promise<void> {
  const { ended } = await runProgram({
    program: await ripgrepPath(),
    args: ["--no-config", "--path-separator=/", ...args],
    cwd,
    env: {},
    signal,
    timeout: TIME_LIMIT_MS,
    onStdout: splitting(separator, onRecord),
    onStderr: splitting("\n", (line) => void onMessage?.(line)),
  });
  signal?.throwIfAborted();
  if (ended === "timeout") {
    throw new ToolError("timeout", `The search did not end in ${TIME_LIMIT_MS / 1000} s.`, "Name a smaller folder.");
  }
}

/** The flags that decide which files a walk of `folder` sees. */
export function walkFlags(folder: string, includeIgnored = false): string[] {
  const always = ["--hidden", "--glob=!.git", "--no-ignore-messages"];
  if (includeIgnored) return [...always, "--no-ignore"];
  // Only outside a repository: with this flag ripgrep also obeys .gitignore files above a repository's top.
  return [...always, "--no-ignore-global", ...(repositoryTop(folder) ? [] : ["--no-require-git"])];
}

export const repositoryTop = (folder: string): string | undefined =>
  [...ancestors(folder)].find((each) => existsSync(path.join(each, ".git")));

async function ripgrepPath(): Promise<string> {
  try {
    return (await import("@vscode/ripgrep")).rgPath;
  } catch (error) {
    const hint = "Ask the user to reinstall devtools-kit with its optional dependencies.";
    throw new ToolError("unavailable", `ripgrep is missing. ${messageOf(error)}`, hint);
  }
}

/** Turns chunks into whole records. Each byte is decoded once, however many chunks a record spans. */
function splitting(separator: string, take: (record: string) => unknown): (chunk: Buffer) => boolean {
  let unfinished: Buffer[] = [];
  let wanted = true;
  return (chunk) => {
    if (!wanted) return false;
    const end = chunk.lastIndexOf(separator);
    if (end < 0) return unfinished.push(chunk) > 0;
    const records = Buffer.concat([...unfinished, chunk.subarray(0, end)]).toString();
    unfinished = [chunk.subarray(end + 1)];
    wanted = records.split(separator).every((record) => take(record) !== false);
    return wanted;
  };
}
