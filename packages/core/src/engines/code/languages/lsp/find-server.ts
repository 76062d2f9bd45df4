import path from "node:path";
import type { Settings } from "../../../../contract/settings.js";
import type { ToolContext } from "../../../../contract/tool.js";
import { contains, resolvePath } from "../../../../host/paths.js";
import { confinementOf } from "../../../../host/process/confinement.js";
import { programEnvironment } from "../../../../host/process/environment.js";
import { programAt, searchFolders } from "../../../../host/process/find-program.js";
import { shellQuote } from "../../../../host/process/quote.js";
import { runProgram } from "../../../../host/process/run-program.js";
import type { ServerEntry } from "./servers/entry.js";
import { howToGet } from "./servers/index.js";

const TRIAL_MS = 20_000;

/** Where `devtools install` puts servers. */
export const serversFolder = (home: string): string => path.join(home, "servers");

/** Each copy of a server: the project's own, then ours, then those on the PATH. */
export function copiesOf(entry: ServerEntry, { home }: Pick<Settings, "home">, searchPath = "", project?: string) {
  const folders = [path.join(serversFolder(home), entry.language, "bin"), ...searchFolders(searchPath)];
  const copies = entry.programs.flatMap((name) => {
    if (/[\\/]/.test(name)) return [programAt(resolvePath(home, name))];
    const own = project && entry.inProject?.(name, project);
    return [own, ...folders.map((folder) => programAt(path.join(folder, name)))];
  });
  return [...new Set(copies.filter((copy): copy is string => Boolean(copy)))];
}

/** Whether the policy lets this run without asking. A program of the workspace's is judged by its path. */
export function mayRun(program: string, args: string[], context: ToolContext): Promise<boolean> {
  const isTheirs = context.roots.some((root) => contains(root, program));
  const command = shellQuote([isTheirs ? program : path.basename(program), ...args]);
  return context.allows([{ kind: "run", command }]);
}

/** The program to start, or what the user can do about there being none. */
export type Found = { program: string; advice?: undefined } | { program?: undefined; advice: string };

export async function findServer(entry: ServerEntry, project: string, context: ToolContext): Promise<Found> {
  const env = programEnvironment(context.settings);
  let advice = howToGet(entry, context.session.hasCli);
  for (const program of copiesOf(entry, context.settings, env.PATH, project)) {
    if (!(await mayRun(program, [], context))) advice = `allow the command ${path.basename(program)}`;
    else if (!entry.mayBeStub || (await works(program, entry, project, context))) return { program };
  }
  return { advice };
}

/** A stub may become the real program at any time, so only success is remembered for long. */
const trials = new Map<string, Promise<boolean>>();
const RETRY_MS = 10_000;

function works(program: string, { version = [] }: ServerEntry, cwd: string, context: ToolContext): Promise<boolean> {
  const key = `${program}\0${cwd}`;
  const attempt = async () => {
    const env = { ...programEnvironment(context.settings), RUSTUP_AUTO_INSTALL: "0" };
    const trial = { program, args: version, cwd, env, timeout: TRIAL_MS, confinement: confinementOf(context) };
    const outcome = await runProgram(trial).catch(() => undefined);
    if (outcome?.exitCode !== 0) setTimeout(() => trials.delete(key), RETRY_MS).unref();
    return outcome?.exitCode === 0;
  };
  const trial = trials.get(key) ?? attempt();
  trials.set(key, trial);
  return trial;
}

/** A program that may run, and the project to run it on. */
export interface Assignment {
  entry: ServerEntry;
  program: string;
  folder: string;
  root: string;
  isCargo: boolean;
}
