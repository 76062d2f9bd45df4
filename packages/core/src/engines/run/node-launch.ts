import { createRequire } from "node:module";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { ancestors } from "../../host/paths.js";
import { nodeProgram } from "../../host/platform/node-program.js";
import type { Launch, Script } from "./script.js";
import { readSource } from "./source-file.js";

/** JavaScript and TypeScript run on Node, the latter through the tsx that is installed with us. */
export function nodeLaunch({ file, language }: Script, args: readonly string[]): Launch {
  if (language.name === "JavaScript" && !file.endsWith(".jsx")) return { program: nodeProgram(), args };
  const tsx = createRequire(import.meta.url).resolve("tsx");
  const hooks = new URL("./top-level-await.worker.js", import.meta.url);
  const register = `import { register } from "node:module"; register(${JSON.stringify(hooks.href)});`;
  const mayAwait = /\bawait\b/.test(readSource(file));
  const preloads = [
    pathToFileURL(tsx).href,
    ...(mayAwait ? [`data:text/javascript,${encodeURIComponent(register)}`] : []),
  ];
  const packages = [...ancestors(tsx)].filter((folder) => path.basename(folder) === "node_modules");
  const bundle = path.dirname(fileURLToPath(hooks));
  return {
    program: nodeProgram(),
    args: [...preloads.flatMap((url) => ["--import", url]), ...args],
    needs: { readable: [...packages, bundle, path.join(bundle, "../package.json")] },
  };
}
