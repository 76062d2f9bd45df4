import path from "node:path";
import { ToolError } from "../../../contract/errors.js";
import type { ToolContext } from "../../../contract/tool.js";
import { kindOf } from "../../../host/kind-of.js";
import { contains, realLocation } from "../../../host/paths.js";
import type { Job } from "./checker.js";
import { planJobs } from "./plan.js";
import { report } from "./report.js";
import { type JobResult, type RunSetting, runJob } from "./run-job.js";
import type { VerifyData } from "./wording.js";

type Scene = Pick<
  ToolContext,
  "cwd" | "resolve" | "display" | "roots" | "mayRead" | "refuseDenied" | "progress" | "warn"
>;

/** Runs the checkers of the projects at `given`, one at a time: each of them uses every core. */
export async function verify(given: string, setting: RunSetting, scene: Scene): Promise<VerifyData> {
  const kind = kindOf(scene.resolve(given), scene);
  const target = realLocation(scene.resolve(given));
  const root =
    [...scene.roots, scene.cwd].find((folder) => contains(folder, target)) ??
    (kind === "folder" ? target : path.dirname(target));
  const { jobs, unchecked } = await planJobs({ target, root, env: setting.env, signal: setting.signal });
  if (jobs.length === 0) {
    throw new ToolError(
      "unavailable",
      `No checker is set up for ${scene.display(target)}, so nothing was verified.`,
      "It takes source files with a tsconfig.json, an ESLint or Biome config, go.mod or Cargo.toml, or with ruff, mypy or pyright installed. Run any other checker with shell_exec.",
    );
  }
  for (const language of unchecked) scene.warn(`No checker is set up for the ${language} files.`);

  const results: JobResult[] = [];
  for (const job of jobs) {
    const message = `${job.checker.name} in ${scene.display(job.folder)}`;
    scene.progress({ current: results.length, total: jobs.length, message });
    results.push((await refusalOf(job, scene)) ?? (await runJob(job, setting)));
  }
  scene.progress({ current: jobs.length, total: jobs.length, message: "Checked" });
  return report(results, scene);
}

/** A rule such as `Bash(cargo *)` holds here too. A checker's name is its command. */
async function refusalOf(job: Job, scene: Scene): Promise<JobResult | undefined> {
  try {
    await scene.refuseDenied([{ kind: "run", command: job.checker.name }]);
    return undefined;
  } catch (error) {
    if (error instanceof ToolError) return { job, findings: [], failure: error };
    throw error;
  }
}
