import { messageOf, ToolError } from "../../contract/errors.js";
import { MEGABYTE } from "../../contract/limits.js";
import { tail } from "../../contract/wording.js";
import { settlesWithin } from "../../host/waiting.js";
import { StoppableWorker } from "../../host/worker.js";
import type { Job } from "./job.js";
import type { WaitForHandlers } from "./wait-for.worker.js";

/** How much searched text is searched again, for a match that arrives in pieces. */
const OVERLAP = 8192;
/** If output comes faster than it can be searched, the oldest is passed over. */
const LONGEST_BACKLOG = 8 * MEGABYTE;
const LONGEST_SEARCH_MS = 4000;

export function compilePattern(source: string): RegExp {
  const bare = source.replace(/^\(\?i\)/, "");
  try {
    return new RegExp(bare, bare === source ? "m" : "im");
  } catch (error) {
    const hint = "Write a JavaScript regex, with \\ before a literal ( [ + * or ?.";
    throw new ToolError("invalid_arguments", `wait_for: ${messageOf(error)}.`, hint);
  }
}

interface Wait {
  earlier: string;
  /** What was just typed at a terminal. Its echo is no answer. */
  echo?: string;
  /** Also searched, each time that the job prints. A program that moves the cursor prints no lines. */
  screen?: () => Promise<string | undefined>;
  milliseconds: number;
  signal: AbortSignal;
}

/** Whether `earlier`, or what the job prints from now on, matches before the job ends or the time is up. */
export async function waitForMatch(
  job: Job,
  pattern: RegExp,
  { earlier, echo = "", screen, milliseconds, signal }: Wait,
): Promise<boolean> {
  const deadline = Date.now() + milliseconds;
  const worker = new StoppableWorker<WaitForHandlers>("wait-for");
  let backlog = earlier;
  let wake = () => {};
  const echoes = echo.split(/\r?\n/).filter(Boolean);
  const watcher = (text: string) => {
    backlog += withoutEchoes(text, echoes);
    if (backlog.length > LONGEST_BACKLOG) backlog = tail(backlog, LONGEST_BACKLOG / 2);
    wake();
  };
  job.watchers.add(watcher);
  try {
    for (;;) {
      const isLast = !job.running || Date.now() >= deadline;
      const changed = new Promise<void>((resolve) => {
        wake = resolve;
      });
      const unfinished = job.command.unfinishedLines;
      const text = backlog + (echoes[0]?.startsWith(unfinished) ? "" : unfinished);
      backlog = lastLines(backlog);
      for (const each of [text, await screen?.()]) {
        if (each && (await matches(pattern, each, worker, signal))) return true;
      }
      if (isLast || !(await settlesWithin(changed, deadline - Date.now(), signal))) return false;
      if (signal.aborted) return false;
    }
  } finally {
    job.watchers.delete(watcher);
    await worker.stop();
  }
}

/** Takes from `echoes` the lines that it finds. */
function withoutEchoes(text: string, echoes: string[]): string {
  if (echoes.length === 0) return text;
  const isEcho = (line: string) => echoes[0] !== undefined && line.endsWith(`${echoes[0]}\n`) && echoes.shift();
  return text
    .split(/(?<=\n)/)
    .filter((line) => !isEcho(line))
    .join("");
}

/** From the start of a line where there is one, so that `^` does not match in the middle of it. */
function lastLines(text: string): string {
  return text.length <= OVERLAP ? text : tail(text, OVERLAP).replace(/^.*\n/, "");
}

async function matches(pattern: RegExp, text: string, worker: StoppableWorker<WaitForHandlers>, signal: AbortSignal) {
  // With no repeats or groups it cannot run away, and is not worth a thread.
  if (pattern.source.length < 200 && !/[*+?{(]/.test(pattern.source)) return pattern.test(text);
  const search = worker.call("matches", { pattern, text });
  if (await settlesWithin(search, LONGEST_SEARCH_MS, signal)) return search;
  if (signal.aborted) return false;
  throw new ToolError(
    "timeout",
    `wait_for took over ${LONGEST_SEARCH_MS / 1000} s to search the output once. The job is untouched.`,
    "Use a simpler pattern, without nested repeats such as (a+)+.",
  );
}
