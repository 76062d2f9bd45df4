import path from "node:path";
import { ancestors, contains, isFile, textOrEmpty } from "../../../host/paths.js";
import { isExecutable } from "../../../host/process/find-program.js";
import type { CheckerTask, ConfigFile } from "./checker.js";

export const named = (...names: string[]): ConfigFile[] => names.map((name) => ({ name }));

/** The first of these files in `folder`, or in the nearest folder above it within `root`. */
export function nearestConfig(configs: ConfigFile[], folder: string, root: string): string | undefined {
  for (const above of ancestors(folder)) {
    if (!contains(root, above)) return undefined;
    for (const { name, holding } of configs) {
      const file = path.join(above, name);
      if (holding ? holding.test(textOrEmpty(file)) : isFile(file)) return file;
    }
  }
  return undefined;
}

export function inNodeModules(name: string, folder: string): string | undefined {
  return [...ancestors(folder)].map((above) => path.join(above, "node_modules", ".bin", name)).find(isExecutable);
}

export function inVirtualEnvironment(name: string, folder: string): string | undefined {
  const home = [...ancestors(folder)]
    .flatMap((above) => [path.join(above, ".venv"), path.join(above, "venv")])
    .find((candidate) => isFile(path.join(candidate, "pyvenv.cfg")));
  return home && [path.join(home, "bin", name), path.join(home, "Scripts", `${name}.exe`)].find(isExecutable);
}

/** The target as an argument that cannot be read as an option. */
export const targetArgument = ({ folder, target }: CheckerTask) =>
  folder === target ? "." : `.${path.sep}${path.relative(folder, target)}`;
