import { posix } from "node:path";
import { ancestors, withSlashes } from "../../../../host/paths.js";
import { listFiles } from "../../../../host/walk/list-files.js";
import { isComponent, isScript } from "../file-types.js";
import { LIB_FOLDER } from "./compiler.js";
import { isHelperTypes } from "./components/helper-types.js";
import { Disk, type Overlay, remembered, View } from "./disk.js";
import { Project } from "./project.js";

const CONFIG_NAMES = ["tsconfig.json", "jsconfig.json"];
/** Tests often have a configuration of their own, to which nothing refers. */
const TEST_CONFIG = /^tsconfig\.(tests?|spec|vitest|jest|e2e)\.json$/;

export const isInside = (folder: string, file: string): boolean => `${file}/`.startsWith(posix.join(folder, "/"));

/** The projects under one root, and which of them a file belongs to. Paths are absolute, with `/`. */
export class Workspace {
  readonly #disk = new Disk();
  readonly #projects = new Map<string, Project>();
  #files?: string[];

  constructor(readonly root: string) {}

  /** Starts a request: what was learnt of the disk is asked again. */
  refresh(): void {
    this.#disk.refresh();
    this.#files = undefined;
    for (const project of this.#projects.values()) project.keepLatestOnly();
  }

  /** Frees the programs, and so the types, of all but these projects. Their parsed files are kept. */
  releaseExcept(kept: readonly Project[]): void {
    for (const project of this.#projects.values()) if (!kept.includes(project)) project.release();
  }

  view(overlay?: Overlay): View {
    return new View(this.#disk, overlay);
  }

  /** Whether a file is installed rather than the project's own. The root itself may lie in a `node_modules`. */
  readonly isLibrary = (file: string): boolean =>
    file.includes("/node_modules/", isInside(this.root, file) ? this.root.length : 0) ||
    isHelperTypes(file) ||
    posix.dirname(file) === LIB_FOLDER;

  /** Files with scripts in them that the compiler cannot read. */
  async unreadable(): Promise<string[]> {
    return (await this.#listFiles()).filter((file) => /\.(astro|mdx)$/.test(file));
  }

  /** The scripts and components that no ignore rule hides. */
  async scripts(): Promise<string[]> {
    return (await this.#listFiles()).filter((file) => isScript(file) || isComponent(file));
  }

  /** Every project that a `tsconfig.json`, a `jsconfig.json` or one for tests describes or refers to. */
  async configured(view: View): Promise<Project[]> {
    const inside = (await this.#listFiles()).filter(
      (file) => CONFIG_NAMES.includes(posix.basename(file)) || TEST_CONFIG.test(posix.basename(file)),
    );
    return this.withReferences([...this.#configsAbove(this.root, view), ...inside], view);
  }

  /** The nearest project that includes or imports the file. A broken one ends the search, as it may have meant to. */
  ownerOf(file: string, view: View): Project | undefined {
    const candidates = this.withReferences(this.#configsAbove(posix.dirname(file), view), view);
    const isBrokenAbove = (project: Project) => isInside(project.folder, file) && project.at(view).config.problem;
    const mayImport = (project: Project) => project.at(view).config.options.allowJs || /(tsx?|vue|svelte)$/.test(file);
    return (
      candidates.find((project) => project.at(view).lists(file) || isBrokenAbove(project)) ??
      candidates
        .filter((project) => isInside(project.folder, file) && mayImport(project))
        .find((project) => project.at(view).program.getSourceFile(file))
    );
  }

  /** Projects for files that have no owner: one for each nearest configuration, and one for files with none. */
  loose(files: readonly string[], view: View): Project[] {
    const groups = new Map<string | undefined, string[]>();
    for (const file of new Set(files)) {
      const [config] = this.#configsAbove(posix.dirname(file), view);
      remembered(groups, config, () => []).push(file);
    }
    return [...groups].map(([config, group]) => {
      const project = remembered(
        this.#projects,
        `loose ${config}`,
        () => new Project(this.isLibrary, config, config ? undefined : this.root, []),
      );
      project.looseFiles = group.sort();
      return project;
    });
  }

  /** Whether Deno runs a file that no tsconfig includes. */
  isUnderDeno(file: string, view: View): boolean {
    return this.#configsAbove(posix.dirname(file), view, ["deno.json", "deno.jsonc"]).length > 0;
  }

  isConfigured(file: string, view: View): boolean {
    return this.#configsAbove(posix.dirname(file), view).length > 0;
  }

  /** Each project, followed by those that it refers to. */
  withReferences(configs: readonly string[], view: View): Project[] {
    const found = new Set<Project>();
    const visit = (config: string) => {
      const project = remembered(this.#projects, config, () => new Project(this.isLibrary, config));
      if (found.has(project) || !view.isFile(config)) return;
      found.add(project);
      project.at(view).references.forEach(visit);
    };
    configs.forEach(visit);
    return [...found];
  }

  /** Nearest first. Above the root, only as far as its git work tree goes: `/tmp/tsconfig.json` is a stranger's. */
  #configsAbove(folder: string, view: View, names = CONFIG_NAMES): string[] {
    const foldersAbove = (start: string) => [...ancestors(start)].map(withSlashes);
    const top = foldersAbove(this.root).find((above) => this.#disk.stat(`${above}/.git`)) ?? this.root;
    return foldersAbove(folder)
      .filter((above) => isInside(top, above) || !isInside(top, folder))
      .flatMap((above) => names.map((name) => posix.join(above, name)))
      .filter((config) => view.isFile(config));
  }

  async #listFiles(): Promise<string[]> {
    this.#files ??= (await listFiles(this.root))
      .map((file) => posix.join(this.root, file))
      .filter((file) => !this.isLibrary(file));
    return this.#files;
  }
}
