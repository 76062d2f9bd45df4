import type { ToolContext } from "../../../../contract/tool.js";
import type { Backend } from "../backend.js";
import { isScript } from "../file-types.js";
import { warmWorker } from "../warm-worker.js";
import { jsonImporters } from "./json-importers.js";
import type { TypeScriptMethods } from "./typescript.worker.js";

const compiler = warmWorker<TypeScriptMethods>("typescript");

const isJson = (path: string) => path.endsWith(".json");

export function typescript(context: ToolContext): Backend {
  const worker = context.use(compiler);
  return {
    handles: isScript,
    // The compiler reads JSON too, and a script that is renamed to something else is gone for its importers.
    alsoChecks: ({ path, from = path }) => isJson(path) || isJson(from) || isScript(from),
    parse: worker.method("parse"),
    search: worker.method("search"),
    definitions: worker.method("definitions"),
    references: worker.method("references"),
    rename: worker.method("rename"),
    moveFile: worker.method("moveFile"),
    organizeImports: worker.method("organizeImports"),
    warm: (file) => worker.start("warm", file),
    async check(request, signal) {
      const paths = request.edits.flatMap(({ path, from = path }) => [path, from]);
      const importers =
        request.level === "types" ? await jsonImporters(paths.filter(isJson), request.root, signal) : [];
      if (importers.length === 0 && !paths.some(isScript)) return undefined;
      const abandoned = new Int32Array(new SharedArrayBuffer(4));
      signal.addEventListener("abort", () => Atomics.store(abandoned, 0, 1));
      return worker.method("check")({ ...request, importers, abandoned }, signal);
    },
  };
}
