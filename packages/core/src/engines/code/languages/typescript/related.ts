// Which projects a change, or a search for references, has to load. Loading one is costly, so the others are spared.
import { posix } from "node:path";
import { ancestors, withSlashes } from "../../../../host/paths.js";
import { isComponent } from "../file-types.js";
import { scriptLanguage } from "./components/scripts.js";
import { hyphenated } from "./components/spelling.js";
import { dependenciesOf, readManifest } from "./config.js";
import type { View } from "./disk.js";
import type { Project } from "./project.js";
import { isInside, type Workspace } from "./workspace.js";

/** Whether a file can have type errors although `checkJs` is off. */
export const hasTypes = (path: string, text = ""): boolean =>
  /(tsx?|json)$/.test(isComponent(path) ? scriptLanguage(text) : path) || text.includes("@ts-check");

/** The projects in which these files are checked. */
export async function owningProjects(files: readonly string[], workspace: Workspace, view: View): Promise<Project[]> {
  const owners = files.map((file) => workspace.ownerOf(file, view));
  let loose = files.filter((_, index) => !owners[index]);
  if (loose.some((file) => !workspace.isConfigured(file, view))) {
    // With no configuration, the project is every file that can have a type error.
    const isTyped = (file: string) => hasTypes(file, view.source(file)?.text);
    loose = loose.concat(
      (await workspace.scripts()).filter((file) => !workspace.isConfigured(file, view) && isTyped(file)),
    );
  }
  return [...new Set(owners.filter((owner) => owner !== undefined)), ...workspace.loose(loose, view)];
}

/** The other projects that may import from `owners`, directly or through one another. */
export async function dependentsOf(owners: readonly Project[], workspace: Workspace, view: View): Promise<Project[]> {
  const others = (await workspace.configured(view)).filter((project) => project.at(view).config.fileNames.length > 0);
  const reached = new Set(owners);
  for (const used of reached) {
    for (const project of others) if (!reached.has(project) && mayImport(project, used, view)) reached.add(project);
  }
  // One that takes in a whole monorepo comes last, when each package has had its own files checked.
  const size = (project: Project) => project.at(view).config.fileNames.length;
  return [...reached].slice(owners.length).sort((a, b) => size(a) - size(b));
}

function mayImport(project: Project, used: Project, view: View): boolean {
  const { config, references } = project.at(view);
  const [own, other] = [packageOf(project, view), packageOf(used, view)];
  const base = String(config.options.baseUrl ?? config.options.pathsBasePath);
  const aliased = Object.values(config.options.paths ?? {})
    .flat()
    .map((target) => posix.resolve(base, target.replace(/\*.*/, "")));
  return (
    own.folder === other.folder ||
    references.some((reference) => reference === used.configFile) ||
    String(other.manifest.name) in dependenciesOf(own.manifest) ||
    aliased.some((target) => isInside(used.folder, target) || isInside(target, used.folder)) ||
    config.fileNames.some((file) => isInside(used.folder, file) && used.at(view).lists(file))
  );
}

function packageOf(project: Project, view: View) {
  const folder = [...ancestors(project.folder)].map(withSlashes).find((above) => view.isFile(`${above}/package.json`));
  return { folder, manifest: folder ? readManifest(folder, { readFile: (file) => view.source(file)?.text }) : {} };
}

/**
 * Every project in which `file` can be used: of those that hold it, one of `others`, or a script that contains `word`,
 * the ones that import it. Scripts outside any tsconfig, as tests often are, count too, unless they were compiled.
 * Also the scripts that contain `word` and may reach `file` through a build that could not be traced to its source.
 */
export async function projectsUsing(file: string, word: string, others: string[], workspace: Workspace, view: View) {
  const mentions = (text = "") =>
    (text.includes(word) || text.includes(hyphenated(word))) && !/^\/\/# sourceMappingURL=/m.test(text.slice(-300));
  const mentioning = (await workspace.scripts()).filter((script) => mentions(view.source(script)?.text));
  const wanted = [...new Set([file, ...others, ...mentioning])].filter((script) => !workspace.isLibrary(script));
  const listing = (await workspace.configured(view)).filter((project) =>
    wanted.some((script) => project.at(view).lists(script)),
  );
  const unlisted = wanted.filter((script) => !listing.some((project) => project.at(view).lists(script)));
  const candidates = [...listing, ...workspace.loose(unlisted, view)];
  const projects = candidates.filter((project) => project.at(view).program.getSourceFile(file));
  const importsItsBuild = (project: Project) =>
    [...project.at(view).resolver.packages.untraced].some((folder) => isInside(folder, file));
  const behindUntracedBuild = candidates
    .filter((project) => importsItsBuild(project) && !projects.includes(project))
    .flatMap((project) => mentioning.filter((script) => project.at(view).lists(script)));
  return { projects, behindUntracedBuild };
}
