import { head } from "../../contract/wording.js";
import { POSIX } from "../platform/posix.js";
import { findProgram, isExecutable, notInstalled } from "./find-program.js";
import type { Invocation } from "./invocation.js";

/** Linux takes at most 128 KB in one argument, and a UTF-16 unit takes up to three bytes. */
const LONGEST_ARGUMENT = 40_000;

/** Runs shell text in bash, which is what models write and what the rules parse; in sh where there is no bash. */
export function shellInvocation(command: string): Pick<Invocation, "program" | "args"> {
  const shell = findProgram("bash") ?? [POSIX.bash, POSIX.sh].find(isExecutable);
  if (!shell) throw notInstalled("bash");
  // Bash takes a socket on standard input for a remote login, and would read ~/.bashrc.
  const [name, ...flags] = /bash(\.exe)?$/i.test(shell) ? ["bash", "--norc", "-c", "--"] : ["sh", "-c", "--"];
  if (command.length <= LONGEST_ARGUMENT) return { program: shell, args: [...flags, command, name] };
  const pieces = inPieces(command);
  const joined = pieces.map((_, index) => `\${${index + 1}}`).join("");
  return { program: shell, args: [...flags, `eval "set --; ${joined}"`, name, ...pieces] };
}

function inPieces(text: string): string[] {
  const piece = head(text, LONGEST_ARGUMENT);
  return piece === text ? [piece] : [piece, ...inPieces(text.slice(piece.length))];
}
