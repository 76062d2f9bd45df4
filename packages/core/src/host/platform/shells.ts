// The shell that commands run in, and how it is handed their text.
import path from "node:path";
import { ToolError } from "../../contract/errors.js";
import { head } from "../../contract/wording.js";
import { ancestors, contains } from "../paths.js";
import { findProgram, isExecutable, searchFolders } from "../process/find-program.js";
import { POSIX } from "./posix.js";
import { CMD_FLAGS, type Variables, windowsFolder, windowsProgram, withUsualNames } from "./program-files.js";
import { IS_MACOS, IS_WINDOWS } from "./system.js";

export interface Shell {
  /** What a model is told to write for. */
  name: string;
  program: string;
  /** It reads the language that the rules can analyse, and that our own commands are written in. */
  readsBash: boolean;
  argumentsFor(command: string): string[];
}

/** Linux takes at most 128 KB in one argument, and a UTF-16 unit takes up to three bytes. */
const LONGEST_ARGUMENT = 40_000;

/** Bash takes a socket on standard input for a remote login, and would read ~/.bashrc. */
const BASH_FLAGS = ["--norc", "-c", "--"];

/** Bash wherever there is one, since that is what models write. */
export function findShell(env: Variables = process.env): Shell | undefined {
  if (IS_WINDOWS) return gitBash(env) ?? powerShell(env) ?? cmd();
  const program = findProgram("bash", env) ?? [POSIX.bash, POSIX.sh].find(isExecutable);
  if (!program) return undefined;
  const [name, flags] = program === POSIX.sh ? ["sh", ["-c", "--"]] : ["bash", BASH_FLAGS];
  return {
    name: isBash3(program) ? "bash 3.2" : name,
    program,
    readsBash: true,
    argumentsFor(command) {
      if (command.length <= LONGEST_ARGUMENT) return [...flags, command, name];
      const pieces = inPieces(command, LONGEST_ARGUMENT);
      const joined = pieces.map((_, index) => `\${${index + 1}}`).join("");
      return [...flags, `eval "set --; ${joined}"`, name, ...pieces];
    },
  };
}

function inPieces(text: string, length: number): string[] {
  const piece = head(text, length);
  return piece === text ? [piece] : [piece, ...inPieces(text.slice(piece.length), length)];
}

/** macOS's own Bash is from 2007, and rejects later syntax. */
export const isBash3 = (program: string): boolean => IS_MACOS && program === POSIX.bash;

/** The newest Bash that the system or its package manager has. Not from the PATH, which may lead into the workspace. */
export function systemBash(): string | undefined {
  if (IS_WINDOWS) return usualGitFolders().map(bashOfGit).find(isExecutable);
  const newer = IS_MACOS ? ["/opt/homebrew/bin/bash", "/usr/local/bin/bash", "/opt/local/bin/bash"] : [];
  return [...newer, POSIX.bash].find(isExecutable);
}

const bashOfGit = (folder: string) => path.join(folder, "bin", "bash.exe");

function usualGitFolders(): string[] {
  const { ProgramFiles, LOCALAPPDATA } = process.env;
  return [ProgramFiles, LOCALAPPDATA && path.join(LOCALAPPDATA, "Programs")].flatMap((folder) =>
    folder ? path.join(folder, "Git") : [],
  );
}

/** Git's installer puts only `Git\cmd` on the PATH. The `bash.exe` that Windows has there starts WSL, another machine. */
function gitBash(env: Variables): Shell | undefined {
  const git = findProgram("git", env);
  const aroundGit = git ? [...ancestors(path.dirname(git))].slice(1, 3) : [];
  const isWsl = (folder: string) =>
    contains(windowsFolder().toLowerCase(), folder.toLowerCase()) || /\\WindowsApps\\?$/i.test(folder);
  const onPath = searchFolders(withUsualNames(env).PATH).filter((folder) => !isWsl(folder));
  const program = [
    ...aroundGit.filter((folder) => isExecutable(path.join(folder, "cmd", "git.exe"))).map(bashOfGit),
    ...usualGitFolders().map(bashOfGit),
    ...onPath.map((folder) => path.join(folder, "bash.exe")),
  ].find(isExecutable);
  if (!program) return undefined;
  return { name: "Git Bash", program, readsBash: true, argumentsFor: gitBashArguments };
}

/** Git Bash silently cuts an argument at about 8,190 characters, and escaping can make four of one. */
const LONGEST_GIT_BASH_PIECE = 2000;

/**
 * Git Bash splits its command line by other rules than Windows quotes it by, and would read `\\` as `\`.
 * Each argument holds a space, so that Windows quotes it and Git Bash does not take it for a glob.
 *
 *     echo "a\\b"   becomes   eval $' echo \x22a\x5c\x5cb\x22'
 */
export function gitBashArguments(command: string): string[] {
  const pieces = inPieces(` ${command}`, LONGEST_GIT_BASH_PIECE).map(escapedWord);
  if (pieces.length === 1) return [...BASH_FLAGS, `eval ${pieces[0]}`, "bash"];
  const joined = pieces.map((_, index) => `\${${index + 1}# }`).join("");
  const script = escapedWord(`eval "set --; eval ${joined}"`);
  return [...BASH_FLAGS, `eval ${script}`, "bash", ...pieces.map((piece) => ` ${piece}`)];
}

function escapedWord(text: string): string {
  const escaped = (character: string) => `\\x${character.charCodeAt(0).toString(16).padStart(2, "0")}`;
  return `$'${text.replace(/["'\\\r\n]/g, escaped)}'`;
}

function powerShell(env: Variables): Shell | undefined {
  const current = findProgram("pwsh", env);
  const program = current ?? windowsProgram("WindowsPowerShell\\v1.0\\powershell.exe");
  if (!isExecutable(program)) return undefined;
  const inUtf8 = "try { [Console]::OutputEncoding = [Text.UTF8Encoding]::new() } catch {}";
  return {
    name: current ? "PowerShell" : "Windows PowerShell 5",
    program,
    readsBash: false,
    argumentsFor: (command) => ["-NoProfile", "-NonInteractive", "-Command", `${inUtf8}; ${command}`],
  };
}

const cmd = (): Shell => ({
  name: "cmd.exe",
  program: windowsProgram("cmd.exe"),
  readsBash: false,
  argumentsFor(command) {
    if (!/[\r\n]/.test(command.trim())) return [...CMD_FLAGS, `"${command.trim()}"`];
    const message = "cmd.exe would run only the first line of this command. Nothing was run.";
    throw new ToolError("unsupported", message, "Join the lines with &&, or write them to a .cmd file.");
  },
});
