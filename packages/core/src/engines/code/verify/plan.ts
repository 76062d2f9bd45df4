// Decides which checkers run where: each source file belongs to the nearest project above it.
import path from "node:path";
import { ToolError } from "../../../contract/errors.js";
import { shorten } from "../../../contract/wording.js";
import { contains, isDirectory } from "../../../host/paths.js";
import { findProgram } from "../../../host/process/find-program.js";
import { listFiles } from "../../../host/walk/list-files.js";
import type { Checker, CheckerTask } from "./checker.js";
import { cargoCheck } from "./checkers/cargo.js";
import { goVet } from "./checkers/go.js";
import { gradle, maven } from "./checkers/java.js";
import { biome, eslint } from "./checkers/js-linters.js";
import { mypy, pyright, ruff } from "./checkers/python.js";
import { svelteCheck } from "./checkers/svelte.js";
import { tsc, vueTsc } from "./checkers/tsc.js";
import { nearestConfig } from "./locate.js";

const CHECKERS = [tsc, vueTsc, svelteCheck, eslint, biome, ruff, mypy, pyright, goVet, cargoCheck, maven, gradle];

/** By its name or its program's: `go vet` or `go`. */
export function checkerNamed(given: string): Checker {
  const wanted = given
    .trim()
    .toLowerCase()
    .replace(/[_-](?=vet|check$)/, " ");
  const checker = CHECKERS.find(({ name, program }) => [name.replace("-check", " check"), program].includes(wanted));
  if (checker) return checker;
  const hint = `checkers takes ${CHECKERS.map(({ name }) => name).join(", ")}. Run any other with shell_exec.`;
  throw new ToolError("invalid_arguments", `There is no checker called ${shorten(given, 80)}.`, hint);
}

/** Other people's code, and projects that are broken on purpose. They are checked only when `path` leads into them. */
const NOT_OWN = /(^|\/)(node_modules|vendor|site-packages|\.?venv|target|testdata|(__)?fixtures(__)?|\.[^/]+)\//;

export interface Scope {
  target: string;
  root: string;
  /** Empty for all. */
  chosen: Checker[];
  env: Record<string, string>;
  signal: AbortSignal;
}

/** The tasks, and the languages that have files here but no checker. */
export async function planTasks(scope: Scope): Promise<{ tasks: CheckerTask[]; unchecked: string[] }> {
  const { target, chosen, signal } = scope;
  const files = isDirectory(target)
    ? (await listFiles(target, { signal })).filter((file) => !NOT_OWN.test(file)).map((file) => path.join(target, file))
    : [target];
  const wanted = CHECKERS.filter((checker) => chosen.length === 0 || chosen.includes(checker));
  const all = wanted.flatMap((checker) => withoutIncluded(tasksOf(checker, files, scope)));
  const isReplaced = ({ checker, config }: CheckerTask) =>
    all.some((other) => other.program && other.checker.replaces === checker && other.config === config);
  if (chosen.length > 0) return { tasks: all, unchecked: [] };
  const tasks = all.filter((task) => !isReplaced(task));
  const unchecked = CHECKERS.filter(({ mustCover }) => files.some((file) => mustCover?.test(file)))
    .map(({ language }) => language)
    .filter((language) => !tasks.some(({ checker }) => checker.language === language));
  return { tasks, unchecked: [...new Set(unchecked)] };
}

function tasksOf(checker: Checker, files: string[], { target, root, env }: Scope): CheckerTask[] {
  const programOf = ({ program, ownProgram }: Checker, folder: string) =>
    ownProgram?.(program, folder) ?? findProgram(program, env);
  const byProject = new Map<string, CheckerTask>();
  const byFolder = new Map<string, CheckerTask | undefined>();

  function taskFor(start: string): CheckerTask | undefined {
    const nearest = nearestConfig(checker.configs, start, root);
    const config = nearest && (checker.outermost?.(nearest, root) ?? nearest);
    const folder = config
      ? path.dirname(config)
      : checker.unconfigured?.(start, root, (each, at) => programOf(each, at) !== undefined);
    if (!folder) return undefined;
    const task = byProject.get(folder) ?? {
      checker,
      folder,
      config,
      root,
      target: contains(target, folder) ? folder : target,
      files: [],
      program: programOf(checker, folder),
    };
    byProject.set(folder, task);
    return task;
  }

  for (const file of files.filter((each) => checker.sources.test(each))) {
    const folder = path.dirname(file);
    if (!byFolder.has(folder)) byFolder.set(folder, taskFor(folder));
    byFolder.get(folder)?.files.push(file);
  }
  return [...byProject.values()]
    .filter((task) => checker.applies?.(task) ?? true)
    .sort((a, b) => a.folder.length - b.folder.length);
}

/** Outer projects come first, and take over those that they check anyway. */
function withoutIncluded(tasks: CheckerTask[]): CheckerTask[] {
  const kept: { task: CheckerTask; includes?: (other: CheckerTask) => boolean }[] = [];
  for (const task of tasks) {
    const outer = kept.find((each) => contains(each.task.target, task.target) && each.includes?.(task))?.task;
    if (outer) outer.files = outer.files.concat(task.files);
    else kept.push({ task, includes: task.checker.includes?.(task) });
  }
  return kept.map(({ task }) => task);
}
