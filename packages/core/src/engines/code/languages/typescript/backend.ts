import { randomUUID } from "node:crypto";
import { Queue } from "../../../../contract/queue.js";
import type { Service, ToolContext } from "../../../../contract/tool.js";
import { untilAborted } from "../../../../host/waiting.js";
import type { Backend } from "../backend.js";
import { isComponent, isScript } from "../file-types.js";
import type { Location } from "../sources.js";
import { jsonImporters } from "./json-importers.js";
import type { TypeScriptMethods } from "./typescript.worker.js";
import { builtInCompiler, compilerFor } from "./workers.js";

const isJson = (path: string) => path.endsWith(".json");
const isSource = (path: string) => isScript(path) || isComponent(path);

/** Checks take turns at dependent projects, as each holds two programs in memory while it is at one. */
const dependentsQueue: Service<Queue> = { scope: "registry", create: () => new Queue() };

export function typescript(context: ToolContext): Backend {
  const builtIn = context.use(builtInCompiler);
  const ask =
    <Method extends keyof TypeScriptMethods>(method: Method) =>
    async (
      request: Parameters<TypeScriptMethods[Method]>[0] & Location,
      signal: AbortSignal,
    ): Promise<Awaited<ReturnType<TypeScriptMethods[Method]>>> =>
      await (await compilerFor(request, context)).method(method)(request, signal);
  return {
    handles: isSource,
    // The compiler reads JSON too, and a script that is renamed to something else is gone for its importers.
    alsoChecks: ({ path, from = path }) => isJson(path) || isJson(from) || isSource(from),
    parse: builtIn.method("parse"),
    search: builtIn.method("search"),
    definitions: ask("definitions"),
    references: ask("references"),
    implementations: ask("implementations"),
    type: ask("type"),
    rename: ask("rename"),
    moveFile: ask("moveFile"),
    organizeImports: ask("organizeImports"),
    warm: (file) =>
      void compilerFor(file, context).then(
        (worker) => worker.start("warm", file),
        () => {},
      ),
    async check(request, signal, soFar) {
      const paths = request.edits.flatMap(({ path, from = path }) => [path, from]);
      const importers =
        request.level === "types" ? await jsonImporters(paths.filter(isJson), request.root, signal) : [];
      const [path] = [...paths.filter(isSource), ...importers];
      if (!path) return undefined;
      const worker = await compilerFor({ path, root: request.root, cwd: request.cwd }, context);
      const id = randomUUID();
      let step = await worker.method("startCheck")({ ...request, importers, id }, signal);
      const goOnWhile = async (stage: typeof step.next) => {
        while (step.next === stage) {
          soFar(step.report);
          step = await worker.method("continueCheck")(id, signal);
        }
      };
      await goOnWhile("owners");
      soFar(step.report);
      if (step.next)
        await untilAborted(
          context.use(dependentsQueue).run(() => goOnWhile("dependents")),
          signal,
        );
      return step.report;
    },
  };
}
