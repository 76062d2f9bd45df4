// Python finds modules by a search path that is set at run time, so a server can miss an importer that works.
import { posix } from "node:path";
import { contains, isFile } from "../../../../host/paths.js";
import { ripgrep } from "../../../../host/walk/ripgrep.js";
import { planWalk } from "../../../../host/walk/walk.js";
import type { CodeError } from "../code-error.js";
import type { Project } from "./project.js";
import { projectOf } from "./projects.js";
import { python } from "./servers/python.js";

/** The first name in an import of this file: `src/shop/cart/tax.py` gives `shop`, and a lone script its own name. */
function topNameOf(file: string): string {
  let top = file.replace(/\.\w+$/, "");
  while (top !== posix.dirname(top) && isFile(`${posix.dirname(top)}/__init__.py`)) top = posix.dirname(top);
  return posix.basename(top);
}

/** The sources outside the server's projects that import one of these files' packages, and have none of that name. */
export async function outsideImporters(files: string[], { entry, root, outside }: Project): Promise<string[]> {
  if (entry.language !== python.language || outside.length === 0) return [];
  const importers = new Set<string>();
  for (const name of new Set(files.map(topNameOf))) {
    if (!/^\w+$/.test(name)) continue;
    const namesakes = outside.filter((file) => new RegExp(`/${name}[/.]`).test(file.slice(root.length)));
    const hasItsOwn = (file: string) => {
      const folder = projectOf(entry, file, root) ?? root;
      return namesakes.some((namesake) => contains(folder, namesake));
    };
    const pattern = `^\\s*(from|import)\\s+${name}\\b`;
    const found = new Set<string>();
    await ripgrep({
      flags: ["--files-with-matches", "--type=py", ...planWalk(root, {}).flags, `--regexp=${pattern}`],
      folder: root,
      separator: "\0",
      onRecord: (file) => found.add(posix.join(root, file)),
    });
    for (const file of outside) if (found.has(file) && !hasItsOwn(file)) importers.add(file);
  }
  return [...importers].sort();
}

/** The files that may use the changed ones in ways that were not checked, each with the reason. */
export async function unreachedImporters(changed: string[], errors: CodeError[], project: Project) {
  const reasons = new Map<string, string>();
  if (project.entry.language !== python.language) return reasons;
  const tops = new Set(changed.map(topNameOf));
  for (const { path, message } of errors) {
    const [, module] = /^(?=.*\bresolve)(?:.*module|Import) [`"](\w[\w.]*)/.exec(message) ?? [];
    if (!module) continue;
    const [top = "", second] = module.split(".");
    // A namespace package has no `__init__.py` to tell its top by.
    const endsPath = (file: string) => file.includes(`/${module.replaceAll(".", "/")}.py`);
    if (tops.has(top) || (second && changed.some(endsPath)))
      reasons.set(path, `its import of ${module} does not resolve; install that package in .venv`);
  }
  for (const path of await outsideImporters(changed, project))
    reasons.set(path, "it imports the changed package, but belongs to no project that declares it");
  return reasons;
}
