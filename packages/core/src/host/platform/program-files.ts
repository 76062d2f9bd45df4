// Which files are programs, and what has to be handed to `spawn` to start one.
import path from "node:path";
import { ToolError } from "../../contract/errors.js";
import { shorten } from "../../contract/wording.js";
import type { Invocation } from "../process/invocation.js";
import { IS_LINUX, IS_WINDOWS } from "./system.js";
import { isNetworkPath } from "./windows-paths.js";

/** Not all of PATHEXT: the rest, such as `.js`, would be opened by whatever program is associated with them. */
const WINDOWS_EXTENSIONS = [".com", ".exe", ".bat", ".cmd"];

/** On Windows every file counts as executable, also the sh script that npm puts beside each `.cmd`. */
export const hasProgramName = (file: string): boolean =>
  !IS_WINDOWS || WINDOWS_EXTENSIONS.includes(path.extname(file).toLowerCase());

/** The files that may be meant by a program's path: `bin/tsc` is `bin/tsc.cmd` on Windows. */
export const programFiles = (file: string): string[] =>
  hasProgramName(file) ? [file] : WINDOWS_EXTENSIONS.map((extension) => file + extension);

/** The name by which rules know a program. Windows and macOS run `git` for `GIT`. */
export function commandName(file: string): string {
  const name = IS_WINDOWS ? path.basename(file) : path.posix.basename(file);
  return (IS_LINUX ? name : name.toLowerCase()).replace(/\.(exe|cmd|bat|com)$/, "");
}

/** The folder of a Python virtual environment that holds its programs. */
export const VIRTUAL_ENVIRONMENT_PROGRAMS = IS_WINDOWS ? "Scripts" : "bin";

export const windowsFolder = (): string => process.env.SystemRoot ?? process.env.SYSTEMROOT ?? "C:\\Windows";
export const windowsProgram = (name: string): string => path.join(windowsFolder(), "System32", name);

export type Variables = Record<string, string | undefined>;

/** Windows ignores the case of a variable's name, and usually writes `Path`. A copy of the environment does not. */
export function withUsualNames<Copy extends Variables>(env: Copy): Copy {
  if (!IS_WINDOWS) return env;
  const usual = Object.entries(env).map(([name, value]) => [/^path$/i.test(name) ? "PATH" : name, value]);
  return { ...Object.fromEntries(usual), ...(env.PATH !== undefined && { PATH: env.PATH }) };
}

/** Without it, cmd.exe and Node look for a program in the current folder first: an npm shim's `node`, for one. */
export const NO_PROGRAMS_FROM_CURRENT_FOLDER: Record<string, string> = IS_WINDOWS
  ? { NoDefaultCurrentDirectoryInExePath: "1" }
  : {};

/** cmd.exe reads its command line by rules of its own, so what it is given is not quoted again. */
export const CMD_FLAGS = ["/d", "/v:off", "/s", "/c"];

type Spawnable = Pick<Invocation, "program" | "args"> & { windowsVerbatimArguments?: boolean };

/** Only cmd.exe can start a batch file, such as npm's shims. */
export function spawnable({ program, args }: Spawnable, cwd = ""): Spawnable {
  if (!IS_WINDOWS) return { program, args };
  const cmd = windowsProgram("cmd.exe");
  const isBatch = /\.(bat|cmd)$/i.test(program);
  if ((isBatch || program === cmd) && isNetworkPath(cwd)) {
    const message = "cmd.exe cannot work in a network folder, and would run in Windows' own. Nothing was run.";
    throw new ToolError("unsupported", message, "Ask the user to open the project by a drive letter.");
  }
  if (!isBatch) return { program, args, windowsVerbatimArguments: program === cmd };
  const line = [program, ...args].map((word) => batchWord(word, program)).join(" ");
  return { program: cmd, args: [...CMD_FLAGS, `"${line}"`], windowsVerbatimArguments: true };
}

/** Within quotes cmd.exe takes all as text but `"`, `%` and a line break, which no escape protects in every batch file. */
function batchWord(word: string, program: string): string {
  if (/["%\r\n]/.test(word)) {
    throw new ToolError(
      "unsupported",
      `${path.basename(program)} is a batch file, and cannot safely be given ${shorten(JSON.stringify(word), 200)}. Nothing was run.`,
      'Do without ", % and line breaks, in paths too.',
    );
  }
  // Backslashes before the closing quote are doubled, or the program behind the batch file would take it for text.
  return /^[\w:./\\-]+$/.test(word) ? word : `"${word.replace(/\\+$/, "$&$&")}"`;
}
