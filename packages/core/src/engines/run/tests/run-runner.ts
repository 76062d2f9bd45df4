import { mkdtemp, realpath, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import type { ToolContext } from "../../../contract/tool.js";
import { count, tail } from "../../../contract/wording.js";
import { confinementOf } from "../../../host/process/confinement.js";
import { programEnvironment } from "../../../host/process/environment.js";
import type { ProgramEnd } from "../../../host/process/running-program.js";
import { bashInvocation } from "../../../host/process/shell.js";
import { settlesWithin } from "../../../host/waiting.js";
import { Command } from "../command.js";
import { SourceLocator } from "./locate-source.js";
import type { PlannedRun } from "./plan-tests.js";
import { REPORT_VARIABLE, ReportFile } from "./report-file.js";
import type { Tally } from "./tally.js";
import type { TestLog } from "./test-log.js";

const READ_EVERY_MS = 500;
const LONGEST_LINE = 64 * 1024;

/** Runs one runner to its end, counting its results as they come. Our files lie in a temporary folder meanwhile. */
export async function runRunner(
  run: PlannedRun,
  timeout: number,
  tally: Tally,
  log: TestLog,
  context: ToolContext,
): Promise<ProgramEnd> {
  const scratch = await realpath(await mkdtemp(path.join(tmpdir(), "devtools-tests-")));
  try {
    for (const [name, text] of Object.entries(run.files ?? {})) await writeFile(path.join(scratch, name), text);
    tally.begin(run.runner, new SourceLocator(run.cwd, run.top));
    const reportFile = path.join(scratch, "report.jsonl");
    const report = new ReportFile(reportFile, tally);
    const reader = await run.reader?.(tally);
    const command = await start(run, scratch, reportFile, timeout, context);

    const unfinished = { stdout: "", stderr: "" };
    command.onOutput = (text, stream) => {
      if (!reader) return log.add(text);
      const lines = (unfinished[stream] + text).split("\n");
      unfinished[stream] = tail(lines.pop() ?? "", LONGEST_LINE);
      log.add(lines.map((line) => reader.line(line.replace(/\r$/, ""), stream) ?? `${line}\n`).join(""));
    };
    const release = command.program.stopOn(context.signal);
    try {
      let reported = 0;
      while (!(await settlesWithin(command.done, READ_EVERY_MS))) {
        await report.readMore();
        if (tally.done === reported) continue;
        reported = tally.done;
        const failed = tally.failed > 0 ? `, ${tally.failed} failed` : "";
        context.progress({ current: tally.done, message: `${run.runner}: ${count(tally.done, "test")} done${failed}` });
      }
    } finally {
      command.program.stop("stopped");
      release();
    }
    for (const stream of ["stdout", "stderr"] as const) if (unfinished[stream]) command.onOutput("\n", stream);
    await report.readMore();
    await reader?.end();
    return await command.done;
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

function start(
  run: PlannedRun,
  scratch: string,
  reportFile: string,
  timeout: number,
  context: ToolContext,
): Promise<Command> {
  const sandbox = confinementOf(context);
  const confinement = sandbox && { ...sandbox, readable: [run.cwd], writable: [...sandbox.writable, scratch] };
  // Under this variable, `node --test` takes itself for part of another run, and runs nothing.
  const { NODE_TEST_CONTEXT: _, ...inherited } = programEnvironment(context.settings);
  const env = { ...inherited, ...run.env, ...run.scratchEnv?.(scratch), [REPORT_VARIABLE]: reportFile };
  const title = run.command(scratch);
  return Command.start({ ...bashInvocation(title), title, cwd: run.cwd, env, timeout, confinement }, context);
}
