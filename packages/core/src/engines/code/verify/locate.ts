import path from "node:path";
import { parse } from "jsonc-parser";
import { ancestors, contains, isFile, textOrEmpty } from "../../../host/paths.js";
import { VIRTUAL_ENVIRONMENT_PROGRAMS } from "../../../host/platform/program-files.js";
import { programAt } from "../../../host/process/find-program.js";
import { virtualEnvironmentPlaces } from "../../../host/project-layout.js";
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
  return [...ancestors(folder)].map((above) => programAt(path.join(above, "node_modules", ".bin", name))).find(Boolean);
}

export function inVirtualEnvironment(name: string, folder: string): string | undefined {
  const home = virtualEnvironmentPlaces(ancestors(folder)).find((candidate) =>
    isFile(path.join(candidate, "pyvenv.cfg")),
  );
  return home && programAt(path.join(home, VIRTUAL_ENVIRONMENT_PROGRAMS, name));
}

/** The target as an argument that cannot be read as an option. */
export const targetArgument = ({ folder, target }: CheckerTask) =>
  folder === target ? "." : `.${path.sep}${path.relative(folder, target)}`;

/** The dependencies that the nearest `package.json` names. */
export function declaredPackages({ folder, root }: CheckerTask): string[] {
  const file = nearestConfig(named("package.json"), folder, root);
  const manifest = file && parse(textOrEmpty(file));
  return Object.keys({ ...manifest?.dependencies, ...manifest?.devDependencies, ...manifest?.peerDependencies });
}

/** Whether the target has the framework's components, or its project depends on the framework and has the checker. */
export function usesFramework(task: CheckerTask, framework: "vue" | "svelte"): boolean {
  const hasComponents = task.files.some((file) => file.endsWith(`.${framework}`));
  const declared = declaredPackages(task);
  return (
    hasComponents ||
    (task.program !== undefined && (declared.includes(framework) || declared.includes(task.checker.program)))
  );
}
