import { type ErrorCode, ToolError } from "../../../contract/errors.js";
import type { ToolContext } from "../../../contract/tool.js";
import { groupDigits, shorten, someOf } from "../../../contract/wording.js";
import { textOrEmpty } from "../../../host/paths.js";
import type { ProgramEnd } from "../../../host/process/running-program.js";
import { describeCauses, type SourceView } from "./describe-causes.js";
import { rememberRun } from "./last-run.js";
import type { PlannedTests } from "./plan-tests.js";
import { runRunner } from "./run-runner.js";
import { Tally } from "./tally.js";
import { describeCounts, type TestData } from "./test-data.js";
import { TestLog } from "./test-log.js";

/** The most for a whole reply. One fault can fail many tests in many ways, and the log's end lists them all. */
const LONGEST_REPLY = 2000;
/** Kept for the line on what a command changed, which is added later. */
const RESERVE = 200;
/** What the causes may take even if the runner itself printed less. */
const LEAST_ROOM = 200;

/** Why a run is no pass, apart from its failures. */
interface Trouble {
  code: ErrorCode;
  message: string;
  hint?: string;
  /** Nothing that was reported explains it, so the runner's own words are shown. */
  showsOutput: boolean;
}

export async function runTests(
  { runs, selection, warnings }: PlannedTests,
  timeout: number,
  context: ToolContext,
): Promise<TestData> {
  const started = Date.now();
  const tally = new Tally();
  const log = new TestLog(context.settings.home);
  const view = sourceView(context);
  let trouble: Trouble | undefined;
  let log_path: string | undefined;
  try {
    for (const run of runs) {
      const before = { problems: tally.failed + tally.errors, done: tally.done };
      for (const each of run.doubtful) tally.unreached.add(each);
      const end = await runRunner(run, Math.max(1, started + timeout - Date.now()), tally, log, context);
      trouble = troubleOf(end, tally, before, timeout) ?? trouble;
      if (end.ended !== "exit") break;
      const isSilent = tally.done === before.done && tally.failed + tally.errors === before.problems;
      if (isSilent && runs.length > 1 && !selection.name) tally.note(`${run.runner} ran no test.`);
    }
  } finally {
    log_path = log.close(describeCauses(tally, Infinity, view));
  }
  if (
    tally.passed + tally.failed + tally.errors === 0 &&
    trouble?.code !== "timeout" &&
    trouble?.code !== "cancelled"
  ) {
    const hint = selection.name ? "name is plain text, which a test's name must hold." : undefined;
    trouble = {
      code: "check_failed",
      message: `No test ran. ${trouble?.message ?? ""}`.trim(),
      hint,
      showsOutput: Boolean(trouble),
    };
  }
  if (trouble?.code !== "cancelled") {
    const failures = trouble || tally.cutShort ? undefined : tally.ids;
    rememberRun({ version: 1, ...selection, failures }, context);
  }

  const wanted = new Set(selection.failures?.map(({ id }) => id)).size;
  if (!trouble && tally.passed + tally.failed + tally.errors < wanted) {
    tally.note(`Not all of the ${wanted} tests that had failed were run: some are skipped, renamed or gone.`);
  }
  if (!trouble && !tally.cutShort && tally.unreached.size > 0)
    tally.note(`No test ran in ${someOf([...tally.unreached].map(context.display), 3)}. Pass one as path.`);
  const notes = [...warnings, ...tally.notes];
  for (const note of notes) context.warn(note);
  const data: TestData = {
    runner: runs.map(({ runner }) => runner).join(", "),
    passed: tally.passed,
    failed: tally.failed,
    skipped: tally.skipped,
    errors: tally.errors,
    duration_ms: Date.now() - started,
    failures: tally.failures.map(({ name, location, message }) => ({
      name,
      path: location ? context.display(location.file) : null,
      line: location?.line ?? null,
      message: shorten(message, 2000),
    })),
    log_path,
  };
  if (!trouble && tally.failed + tally.errors === 0) return data;

  const message = [describeCounts(data), trouble?.message].filter(Boolean).join(" ");
  const hint = [trouble?.hint, log_path ? `Log: ${log_path}` : "No log could be written."].filter(Boolean).join(" ");
  const frame = message.length + hint.length + notes.join("Warning: \n").length + 50;
  const room = Math.max(
    LEAST_ROOM,
    Math.min(Math.min(LONGEST_REPLY - RESERVE, context.budget) - frame, log.excerpt.length),
  );
  const causes = describeCauses(tally, trouble?.showsOutput ? room / 2 : room, view);
  const output = trouble?.showsOutput
    ? log.excerpt
        .within(room - causes.length)
        .replace(/\n\s*\n/g, "\n")
        .trim()
    : "";
  throw new ToolError(trouble?.code ?? "check_failed", message, hint, {
    data,
    detail: [causes, output].filter(Boolean).join("\n"),
  });
}

function troubleOf(
  { ended, exitCode, signal }: ProgramEnd,
  tally: Tally,
  before: { problems: number; done: number },
  timeout: number,
): Trouble | undefined {
  const running = [...tally.running].reverse().map((name) => shorten(name, 100));
  const during = running.length > 0 ? `, in ${someOf(running, 3)}` : "";
  if (ended === "cancelled")
    return { code: "cancelled", message: `The run was cancelled${during}.`, showsOutput: false };
  if (ended === "timeout") {
    const message = `The run was ended after ${groupDigits(timeout)} ms${during}.`;
    return {
      code: "timeout",
      message,
      hint: "Pass a larger timeout, or a path or name.",
      showsOutput: running.length === 0,
    };
  }
  const ending = signal ? `was killed by ${signal}` : `exited with code ${exitCode}`;
  const wasReporting = tally.done > before.done || running.length > 0;
  if (!tally.finished && wasReporting) {
    return {
      code: "check_failed",
      message: `The runner ${ending} before it had finished${during}.`,
      showsOutput: true,
    };
  }
  if (exitCode === 0 || tally.failed + tally.errors > before.problems) return undefined;
  return { code: "check_failed", message: `The runner ${ending}.`, showsOutput: true };
}

function sourceView(context: ToolContext): SourceView {
  const files = new Map<string, string[]>();
  return {
    display: context.display,
    quote({ file, line }) {
      if (!line || !context.mayRead(file)) return undefined;
      if (!files.has(file)) files.set(file, textOrEmpty(file).split("\n"));
      return files.get(file)?.[line - 1];
    },
  };
}
