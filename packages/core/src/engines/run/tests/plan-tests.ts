import path from "node:path";
import { ToolError } from "../../../contract/errors.js";
import type { ToolContext } from "../../../contract/tool.js";
import { someOf } from "../../../contract/wording.js";
import { kindOf } from "../../../host/kind-of.js";
import { contains, isFile, realLocation, repositoryTop } from "../../../host/paths.js";
import { programEnvironment } from "../../../host/process/environment.js";
import { shellQuote } from "../../../host/process/quote.js";
import { findProjects } from "./find-projects.js";
import { type LastRun, recallRun } from "./last-run.js";
import type { TestPlan } from "./runner.js";

export interface TestArguments {
  path?: string;
  name?: string;
  failed?: boolean;
  args?: string[];
}

export interface PlannedRun extends TestPlan {
  runner: string;
  cwd: string;
  top: string;
  /** The files and folders to warn of if they give no result. */
  doubtful: string[];
}

export interface PlannedTests {
  runs: PlannedRun[];
  /** What was asked for, with `failures` if only those are run. */
  selection: Omit<LastRun, "version">;
  warnings: string[];
}

export async function planTests(input: TestArguments, context: ToolContext): Promise<PlannedTests> {
  const selection = input.failed ? lastFailures(input, context) : selectionOf(input, context);
  const { target, name, args, failures } = selection;
  kindOf(target, context);
  const start = isFile(target) ? path.dirname(target) : target;
  const root = context.roots.find((each) => contains(each, target));
  const top = root ?? repositoryTop(start) ?? start;
  const env = programEnvironment(context.settings);
  const projects = await findProjects(target, { top, env }, context);
  if (projects.length > 1 && args.length > 0) {
    const message = `args cannot be for all of ${projects.map(({ runner }) => runner.name).join(", ")}.`;
    throw new ToolError("invalid_arguments", message, "Pass a path that holds the tests of just one.");
  }

  const runs: PlannedRun[] = [];
  const missing: ToolError[] = [];
  for (const { runner, doubtful = [], ...project } of projects) {
    const only = failures?.filter((failure) => failure.runner === runner.name);
    if (only?.length === 0) continue;
    try {
      const plan = runner.plan({ ...project, name, only, args, top, env });
      const cwd = plan.cwd ?? project.folder;
      runs.push({ ...plan, runner: runner.name, cwd, top, doubtful: name || only ? [] : doubtful });
    } catch (error) {
      if (!(error instanceof ToolError)) throw error;
      missing.push(error);
    }
  }
  if (runs.length === 0) throw missing[0] ?? nothingToRerun("The runner of the last run is gone.");
  const warnings = [
    ...runs.flatMap(({ warning }) => warning ?? []),
    ...missing.map(({ message }) => `${message} Its tests were not run.`),
  ];
  const unreached = failures ? [] : (projects[0]?.unreached ?? []).map(context.display);
  if (unreached.length > 0)
    warnings.push(`Not run, being projects of their own: ${someOf(unreached)}. Pass one as path.`);
  return { runs, selection, warnings };
}

/** The shell text that does what a run does, from the call's directory. */
export const commandOf = (run: PlannedRun, { cwd }: ToolContext): string =>
  run.cwd === cwd ? run.command() : `${shellQuote(["cd", run.cwd])} && ${run.command()}`;

function selectionOf(
  { path: given = ".", name, args = [] }: TestArguments,
  context: ToolContext,
): PlannedTests["selection"] {
  // pytest's way to name a test, which is how the reply names it too.
  const [, file = given, inFile] = /^(.+?\.py)(::.+)$/s.exec(given) ?? [];
  return { target: realLocation(context.resolve(file)), name: name || inFile, args };
}

function lastFailures(input: TestArguments, context: ToolContext): PlannedTests["selection"] {
  const last = recallRun(context);
  if (!last) throw nothingToRerun("No earlier run is known.");
  const asked = selectionOf(input, context);
  const args = input.args ?? last.args;
  if (!last.failures) return { target: input.path ? asked.target : last.target, name: asked.name ?? last.name, args };
  const isAsked = (file?: string) =>
    !input.path || !file || contains(asked.target, file) || contains(file, asked.target);
  const failures = last.failures.filter(({ id, file }) => isAsked(file) && id.includes(asked.name ?? ""));
  if (failures.length === 0)
    throw nothingToRerun(`The last run had no ${last.failures.length > 0 ? "such " : ""}failures.`);
  return { target: last.target, args, failures };
}

const nothingToRerun = (why: string) => new ToolError("no_match", `${why} Nothing was run.`, "Call it without failed.");
