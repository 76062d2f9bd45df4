import { isBash3, systemBash } from "../../../../host/platform/shells.js";
import { runProgram } from "../../../../host/process/run-program.js";
import { Lines } from "../../../../host/text/lines.js";
import { type CodeError, errorMaker } from "../code-error.js";
import type { SourceText } from "../sources.js";

const TIME_LIMIT_MS = 5000;

/** What Bash itself says of a script, which `-n` makes it read and not run. Undefined if it cannot be asked. */
export async function bashErrors({ path, text }: SourceText): Promise<CodeError[] | undefined> {
  const program = systemBash();
  if (!program) return undefined;
  const outcome = await runProgram({
    program,
    args: ["--norc", "-n", "-O", "extglob"],
    cwd: "/",
    env: {},
    stdin: text.replace(/\r\n?/g, "\n"),
    timeout: TIME_LIMIT_MS,
  }).catch(() => undefined);
  if (outcome?.ended !== "exit") return undefined;
  const [, line, message] = /: line (\d+): (?:warning: )?(.*)/.exec(outcome.stderr.toString()) ?? [];
  if (!message) return outcome.exitCode === 0 ? [] : undefined;
  // What so old a Bash rejects may be right for the one that the script is meant for.
  if (isBash3(program)) return undefined;
  const start = Math.min(new Lines(text).startOf(Number(line)), text.trimEnd().length);
  // Without line numbers, an old error reads the same when it has moved.
  return [errorMaker({ path, text })(start, `${message.replace(/ (at|on) line \d+/, "")}.`)];
}
