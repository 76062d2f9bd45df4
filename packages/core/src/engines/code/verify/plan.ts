// Decides which checkers run where: each source file belongs to the nearest project above it.
import path from "node:path";
import { contains, isDirectory } from "../../../host/paths.js";
import { findProgram } from "../../../host/process/find-program.js";
import { listFiles } from "../../../host/walk/list-files.js";
import type { Checker, Job } from "./checker.js";
import { cargoCheck } from "./checkers/cargo.js";
import { goVet } from "./checkers/go.js";
import { biome, eslint } from "./checkers/js-linters.js";
import { mypy, pyright, ruff } from "./checkers/python.js";
import { tsc } from "./checkers/tsc.js";
import { nearestConfig } from "./locate.js";

const CHECKERS = [tsc, eslint, biome, ruff, mypy, pyright, goVet, cargoCheck];

/** Other people's code, and projects that are broken on purpose. They are checked only when `path` leads into them. */
const NOT_OWN = /(^|\/)(node_modules|vendor|site-packages|\.?venv|target|testdata|(__)?fixtures(__)?|\.[^/]+)\//;

export interface Scope {
  target: string;
  root: string;
  env: Record<string, string>;
  signal: AbortSignal;
}

/** The jobs, and the languages that have files here but no checker. */
export async function planJobs(scope: Scope): Promise<{ jobs: Job[]; unchecked: string[] }> {
  const { target, signal } = scope;
  const files = isDirectory(target)
    ? (await listFiles(target, { signal })).filter((file) => !NOT_OWN.test(file)).map((file) => path.join(target, file))
    : [target];
  const jobs = CHECKERS.flatMap((checker) => withoutIncluded(jobsOf(checker, files, scope)));
  const unchecked = CHECKERS.filter(({ mustCover }) => files.some((file) => mustCover?.test(file)))
    .map(({ language }) => language)
    .filter((language) => !jobs.some(({ checker }) => checker.language === language));
  return { jobs, unchecked: [...new Set(unchecked)] };
}

function jobsOf(checker: Checker, files: string[], { target, root, env }: Scope): Job[] {
  const programOf = ({ program, ownProgram }: Checker, folder: string) =>
    ownProgram?.(program, folder) ?? findProgram(program, env);
  const byProject = new Map<string, Job>();
  const byFolder = new Map<string, Job | undefined>();

  function jobFor(start: string): Job | undefined {
    const config = nearestConfig(checker.configs, start, root);
    const folder = config
      ? path.dirname(config)
      : checker.unconfigured?.(start, root, (each, at) => programOf(each, at) !== undefined);
    if (!folder) return undefined;
    const job = byProject.get(folder) ?? {
      checker,
      folder,
      config,
      root,
      target: contains(target, folder) ? folder : target,
      files: [],
      program: programOf(checker, folder),
    };
    byProject.set(folder, job);
    return job;
  }

  for (const file of files.filter((each) => checker.sources.test(each))) {
    const folder = path.dirname(file);
    if (!byFolder.has(folder)) byFolder.set(folder, jobFor(folder));
    byFolder.get(folder)?.files.push(file);
  }
  return [...byProject.values()].sort((a, b) => a.folder.length - b.folder.length);
}

/** Outer projects come first, and take over those that they check anyway. */
function withoutIncluded(jobs: Job[]): Job[] {
  const kept: { job: Job; includes?: (other: Job) => boolean }[] = [];
  for (const job of jobs) {
    const outer = kept.find((each) => contains(each.job.target, job.target) && each.includes?.(job))?.job;
    if (outer) outer.files = outer.files.concat(job.files);
    else kept.push({ job, includes: job.checker.includes?.(job) });
  }
  return kept.map(({ job }) => job);
}
