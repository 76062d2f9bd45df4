import { statSync } from "node:fs";
import path from "node:path";
import { ToolError } from "../../contract/errors.js";
import { digest } from "../../host/digest.js";
import { ancestors, contains } from "../../host/paths.js";
import { VIRTUAL_ENVIRONMENT_PROGRAMS } from "../../host/platform/program-files.js";
import { findProgram, programAt } from "../../host/process/find-program.js";
import { shellQuote } from "../../host/process/quote.js";
import { bashInvocation } from "../../host/process/shell.js";
import { virtualEnvironmentPlaces } from "../../host/project-layout.js";
import { BuildCache, FINISHED } from "./build-cache.js";
import { type BuildPlan, programIn } from "./compilers.js";
import { nodeLaunch } from "./node-launch.js";
import type { Launch, Script } from "./script.js";
import { asArgument, readSource } from "./source-file.js";

export interface LaunchContext {
  cwd: string;
  workspace: string;
  /** The environment of commands. */
  env: Record<string, string>;
  home: string;
  sandboxed: boolean;
}

export function planLaunch(script: Script, args: readonly string[], context: LaunchContext): Launch {
  const { file, language, flags } = script;
  const direct = [...flags, asArgument(file, context.cwd), ...args];
  if (!language.install) return nodeLaunch(script, direct);
  const program = findToolchain(script, context);
  // A sandboxed program can change what it built, so nothing outside its own sandbox may use that.
  const owner = context.sandboxed ? context.workspace : "";
  const writable: string[] = [];
  const cache = new BuildCache(context.home);
  const sharedCache = () => {
    const folder = cache.shared(digest(language.name + owner));
    writable.push(folder);
    return folder;
  };
  const buildPlan = language.buildPlan?.({ ...context, compiler: program, file, sharedCache });
  if (!buildPlan) return { program, args: direct, env: language.env };

  const compiler = [program, statSync(program).mtimeMs, buildPlan.compile("")];
  const key = digest(JSON.stringify([owner, context.cwd, file, compiler, buildPlan.sources.map(readSource)]));
  const finished = cache.find(key, buildPlan.inputs ?? (() => []));
  const build = finished ?? cache.create(key);
  const [built = "", ...builtArgs] = [...(buildPlan.start?.(build) ?? [programIn(build)]), ...args];
  const needs = { writable: [...writable, build] };
  if (finished && buildPlan.inputs) return { program: built, args: builtArgs, needs };
  return { ...bashInvocation(`${buildScript(buildPlan, build)} && exec ${shellQuote([built, ...builtArgs])}`), needs };
}

/** Building and running are one command, so that they share a time limit, a sandbox and perhaps a job. */
function buildScript(buildPlan: BuildPlan, build: string): string {
  return `(${buildPlan.compile(build)}) </dev/null >&2 && : > ${shellQuote([path.join(build, FINISHED)])}`;
}

function findToolchain({ file, language }: Script, { env, workspace }: LaunchContext): string {
  const found =
    (language.name === "Python" ? virtualEnvironmentPython(file, workspace) : undefined) ??
    language.programs.map((name) => findProgram(name, env)).find(Boolean);
  if (found) return found;
  const message = `${language.name} cannot be run here: ${language.programs[0]} is not on the PATH.`;
  throw new ToolError("unavailable", message, `Install ${language.install}.`);
}

function virtualEnvironmentPython(file: string, workspace: string): string | undefined {
  const folders = [...ancestors(path.dirname(file))].filter((folder) => contains(workspace, folder));
  return virtualEnvironmentPlaces(folders)
    .map((home) => programAt(path.join(home, VIRTUAL_ENVIRONMENT_PROGRAMS, "python")))
    .find(Boolean);
}
