// Which projects a change, or a search for references, has to load. Loading one is costly, so the others are spared.
import { posix } from "node:path";
import { ancestors, resolveWithSlashes, withSlashes } from "../../../../host/paths.js";
import { isComponent } from "../file-types.js";
import { packageNameOf } from "./built-packages.js";
import { scriptLanguage } from "./components/scripts.js";
import { hyphenated } from "./components/spelling.js";
import { dependenciesOf, readManifest } from "./config.js";
import type { Source, View } from "./disk.js";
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
  const [own, other] = [packageOf(project.folder, view), packageOf(used.folder, view)];
  const base = String(config.options.baseUrl ?? config.options.pathsBasePath);
  const aliased = Object.values(config.options.paths ?? {})
    .flat()
    .map((target) => resolveWithSlashes(base, target.replace(/\*.*/, "")));
  // Nothing need declare `../../server/router`, nor a package that the workspace has hoisted.
  const leadsToUsed = (specifier: string, file: string) => {
    if (!specifier.startsWith(".")) return packageNameOf(specifier) === other.manifest.name;
    const target = resolveWithSlashes(posix.dirname(file), specifier);
    return (
      isInside(used.folder, target) && !(isInside(used.folder, project.folder) && isInside(project.folder, target))
    );
  };
  return (
    own.folder === other.folder ||
    references.some((reference) => reference === used.configFile) ||
    String(other.manifest.name) in dependenciesOf(own.manifest) ||
    aliased.some((target) => isInside(used.folder, target) || isInside(target, used.folder)) ||
    config.fileNames.some((file) => isInside(used.folder, file) && used.at(view).lists(file)) ||
    config.fileNames.some((file) => importsOf(file, view).some((specifier) => leadsToUsed(specifier, file)))
  );
}

const SPECIFIER = /\b(?:from|import|require|path=)[\s(]*["']([^"'\n]+)/g;
const knownImports = new WeakMap<Source, string[]>();

/** What a file seems to import, going by its text alone. */
function importsOf(file: string, view: View): string[] {
  const source = view.source(file);
  if (!source) return [];
  if (!knownImports.has(source))
    knownImports.set(
      source,
      [...source.text.matchAll(SPECIFIER)].map(([, name = ""]) => name),
    );
  return knownImports.get(source) ?? [];
}

function packageOf(start: string, view: View) {
  const folder = [...ancestors(start)].map(withSlashes).find((above) => view.isFile(`${above}/package.json`));
  return { folder, manifest: folder ? readManifest(folder, { readFile: (file) => view.source(file)?.text }) : {} };
}

/**
 * Every project in which `file` can be used: of those that hold it, one of `others`, or a script that contains `word`,
 * the ones that import it. Scripts outside any tsconfig, as tests often are, count too, unless they were compiled.
 * Also the scripts that contain `word` and may reach `file` through an import that does not lead to its source.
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
  const isLoaded = (script: string) => projects.some((project) => project.at(view).program.getSourceFile(script));
  const { name } = packageOf(posix.dirname(file), view).manifest;
  const namesItsPackage = (specifier: string) => packageNameOf(specifier) === name;
  const outOfReach = candidates
    .filter((project) => project.at(view).resolver.packages.whyUnreached(file))
    .flatMap((project) =>
      mentioning.filter((script) => project.looseFiles?.includes(script) ?? project.at(view).lists(script)),
    )
    .filter((script) => script !== file && (!isLoaded(script) || importsOf(script, view).some(namesItsPackage)));
  return { projects, outOfReach: [...new Set(outOfReach)] };
}
