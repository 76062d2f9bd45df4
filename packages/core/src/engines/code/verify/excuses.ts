// A sound clone passes: what could not be checked beside the main project is a warning.
import path from "node:path";
import type { ToolContext } from "../../../contract/tool.js";
import { someOf } from "../../../contract/wording.js";
import { contains } from "../../../host/paths.js";
import type { Checker, CheckerTask } from "./checker.js";
import type { Scope } from "./plan.js";
import type { TaskResult } from "./run-task.js";

const SIDE_FOLDER =
  /^_?(examples?|samples?|demos?|fuzz(ing)?|bench(es|marks?)?|docs?|website|www|playgrounds?|templates?)$/i;

export function excuse(
  results: TaskResult[],
  { target, chosen }: Pick<Scope, "target" | "chosen">,
  context: ToolContext,
): TaskResult[] {
  const isSide = ({ folder }: CheckerTask) =>
    contains(target, folder) &&
    path
      .relative(target, folder)
      .split(path.sep)
      .some((name) => SIDE_FOLDER.test(name));
  const main = results
    .filter(({ task, failure, empty }) => !failure && !empty && !isSide(task))
    .map(({ task }) => task);
  const isCovered = ({ checker, folder }: CheckerTask) =>
    main.some(
      (other) =>
        other.checker.language === checker.language &&
        (contains(other.folder, folder) || contains(folder, other.folder)),
    );
  const absent = new Set<Checker>();
  const withoutDependencies = new Set<string>();

  const excused = results.map((result) => {
    const { task, failure, lacksDependencies } = result;
    const isSpare = isSide(task) && main.length > 0;
    if (isSpare && lacksDependencies) {
      withoutDependencies.add(context.display(task.folder));
      return { task, diagnostics: [], excuse: "Its dependencies are not installed." };
    }
    const isAbsent = !task.program && failure?.code === "unavailable";
    if (!isAbsent || !(isSpare || (isCovered(task) && !chosen.includes(task.checker)))) return result;
    absent.add(task.checker);
    return { task, diagnostics: [], excuse: failure.message };
  });
  for (const { name, install } of absent) context.warn(`${name} is not installed, so it did not run. ${install}`);
  const names = someOf([...withoutDependencies]);
  if (names) context.warn(`Not checked, for want of their dependencies: ${names}.`);
  return excused;
}
