import path from "node:path";
import { ToolError } from "../../../contract/errors.js";
import type { ToolContext } from "../../../contract/tool.js";
import { kindOf } from "../../../host/kind-of.js";
import { contains, realLocation } from "../../../host/paths.js";
import { excuse } from "./excuses.js";
import { checkerNamed, planTasks } from "./plan.js";
import { report } from "./report.js";
import { type RunOptions, runTask, type TaskResult } from "./run-task.js";
import type { VerifyData } from "./wording.js";

export interface VerifyRequest {
  path: string;
  /** By name. Without any, all that apply. */
  checkers?: string[];
}

/** Runs the checkers of the projects at a path, one at a time: each of them uses every core. */
export async function verify(request: VerifyRequest, options: RunOptions, context: ToolContext): Promise<VerifyData> {
  const { path: given, checkers = [] } = request;
  const chosen = checkers.map(checkerNamed);
  const kind = kindOf(context.resolve(given), context);
  const target = realLocation(context.resolve(given));
  const root =
    [...context.roots, context.cwd].find((folder) => contains(folder, target)) ??
    (kind === "folder" ? target : path.dirname(target));
  const { tasks, unchecked } = await planTasks({ target, root, chosen, env: options.env, signal: options.signal });
  const idle = chosen.find((checker) => !tasks.some((task) => task.checker === checker));
  if (idle) {
    const message = `${idle.name} is not set up for ${context.display(target)}, so nothing was verified.`;
    throw new ToolError("unavailable", message, "Leave it out of checkers, or run it with shell_exec.");
  }
  if (tasks.length === 0) {
    throw new ToolError(
      "unavailable",
      `No checker is set up for ${context.display(target)}, so nothing was verified.`,
      "It takes source files with a tsconfig.json, an ESLint or Biome config, go.mod, Cargo.toml, pom.xml or a Gradle build, or with ruff, mypy or pyright installed. Run any other checker with shell_exec.",
    );
  }
  for (const language of unchecked) context.warn(`No checker is set up for the ${language} files.`);

  const results: TaskResult[] = [];
  for (const task of tasks) {
    const message = `${task.checker.name} in ${context.display(task.folder)}`;
    context.progress({ current: results.length, total: tasks.length, message });
    // A rule such as `Bash(cargo *)` holds here too. A checker's name is its command.
    const requireAllowed = () => context.refuseDenied([{ kind: "run", command: task.checker.name }]);
    results.push(await runTask(task, options, requireAllowed));
  }
  context.progress({ current: tasks.length, total: tasks.length, message: "Checked" });
  return report(excuse(results, { target, chosen }, context), context);
}
