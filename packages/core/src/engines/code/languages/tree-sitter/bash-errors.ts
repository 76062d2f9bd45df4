import { POSIX } from "../../../../host/platform/posix.js";
import { runProgram } from "../../../../host/process/run-program.js";
import { Lines } from "../../../../host/text/lines.js";
import { type CodeError, errorMaker } from "../code-error.js";
import type { SourceText } from "../sources.js";

const TIME_LIMIT_MS = 5000;

/** What Bash itself says of a script, which `-n` makes it read and not run. Undefined if it cannot be asked. */
export async function bashErrors({ path, text }: SourceText): Promise<CodeError[] | undefined> {
  const outcome = await runProgram({
    // Not from the PATH, which may lead into the workspace.
    program: POSIX.bash,
    args: ["--norc", "-n", "-O", "extglob"],
    cwd: "/",
    env: {},
    stdin: text.replace(/\r\n?/g, "\n"),
    timeout: TIME_LIMIT_MS,
  }).catch(() => undefined);
  if (outcome?.ended !== "exit") return undefined;
  const [, line, message] = /: line (\d+): (?:warning: )?(.*)/.exec(outcome.stderr.toString()) ?? [];
  if (!message) return outcome.exitCode === 0 ? [] : undefined;
  const start = Math.min(new Lines(text).startOf(Number(line)), text.trimEnd().length);
  // Without line numbers, an old error reads the same when it has moved.
  return [errorMaker({ path, text })(start, `${message.replace(/ (at|on) line \d+/, "")}.`)];
}
