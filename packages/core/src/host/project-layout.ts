// How other build tools lay a project out, for the tools that must agree on it: tests, checkers and file_run.
import path from "node:path";
import { ancestors, contains, textOrEmpty } from "./paths.js";

/** Where a Python virtual environment may lie in each of these folders, the likeliest first. */
export const virtualEnvironmentPlaces = (folders: Iterable<string>): string[] =>
  [...folders].flatMap((folder) => [".venv", "venv", "env", ".env"].map((name) => path.join(folder, name)));

/** A Maven module is built from the outermost project within `top` that lists it, so that its siblings are found. */
export function mavenReactor(module: string, top: string): string {
  let reactor = module;
  for (const above of ancestors(module)) {
    if (!contains(top, above)) break;
    const modules = textOrEmpty(path.join(above, "pom.xml")).match(/(?<=<module>)[^<]+/g) ?? [];
    if (modules.some((name) => path.resolve(above, name.trim()) === reactor)) reactor = above;
  }
  return reactor;
}
