// Which compiler answers for a file: the project's own where it may run, else the built-in one.
import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Service, ToolContext } from "../../../../contract/tool.js";
import { ancestors, contains, isFile, realLocation, textOrEmpty, withSlashes } from "../../../../host/paths.js";
import { confinementOf } from "../../../../host/process/confinement.js";
import { programEnvironment } from "../../../../host/process/environment.js";
import { inSupervisedProcess } from "../../../../host/process/supervised-worker.js";
import { StoppableWorker } from "../../../../host/worker.js";
import type { Location } from "../sources.js";
import { HEAP_MB, WarmWorker, warmWorker } from "../warm-worker.js";
import type { TypeScriptMethods } from "./typescript.worker.js";

export type CompilerWorker = WarmWorker<TypeScriptMethods>;

export const builtInCompiler = warmWorker<TypeScriptMethods>("typescript");

const ownCompilers: Service<Map<string, CompilerWorker>> = {
  scope: "registry",
  create: () => new Map(),
  close: async (workers) => void (await Promise.all([...workers.values()].map((worker) => worker.stop()))),
};

export async function compilerFor(file: Location, context: ToolContext): Promise<CompilerWorker> {
  const own = installedCompiler(file);
  if (!own || !(await context.allows([{ kind: "run", command: "tsc" }]))) return context.use(builtInCompiler);
  const confinement = confinementOf(context);
  const workers = context.use(ownCompilers);
  const key = JSON.stringify([own, confinement]);
  const host = inSupervisedProcess({
    // Left to itself, V8 lets a heap with so high a limit grow to four times what is in use.
    nodeOptions: [`--max-old-space-size=${HEAP_MB}`, "--heap-growing-percent=25"],
    args: [own.library],
    env: programEnvironment(context.settings),
    confinement: confinement && { ...confinement, writable: [], readable: [...confinement.roots, own.folder] },
  });
  const worker = workers.get(key) ?? new WarmWorker(new StoppableWorker<TypeScriptMethods>("typescript", host));
  workers.set(key, worker);
  return worker;
}

/** The nearest installed TypeScript, if it is 5 or 6: earlier ones lack calls that we need, and 7 is no library. */
function installedCompiler({ path, root }: Location) {
  // Above the root, only as far as its git work tree goes: `/tmp/node_modules` is a stranger's.
  const top = [...ancestors(root)].find((above) => existsSync(join(above, ".git"))) ?? root;
  const installed = [...ancestors(path)]
    .filter((above) => contains(top, above))
    .map((above) => join(above, "node_modules", "typescript"))
    .find((folder) => isFile(join(folder, "package.json")));
  if (!installed) return undefined;
  const folder = realLocation(installed);
  const library = withSlashes(join(folder, "lib", "typescript.js"));
  const [, version] = /"version"\s*:\s*"([56]\.[^"]*)"/.exec(textOrEmpty(join(folder, "package.json"))) ?? [];
  return version && isFile(join(folder, "lib", "lib.d.ts")) && isFile(library)
    ? { folder, library, version }
    : undefined;
}
