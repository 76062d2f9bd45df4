import { posix } from "node:path";
import { LIB_FOLDER, type TS, ts } from "./compiler.js";
import { ComponentSources } from "./components/sources.js";
import { admitLooseFiles, type Config, defaultConfig, readConfig } from "./config.js";
import { remembered, type View } from "./disk.js";
import { documents } from "./documents.js";
import { Layout } from "./layout.js";
import { Resolver } from "./resolver.js";

/** A project for as long as its layout holds. Edits to sources reuse it; a new file or setting needs another. */
class Compilation {
  readonly layout: Layout;
  readonly config: Config;
  readonly resolver: Resolver;
  readonly #listed: Set<string>;
  readonly #referenced = new Map<string, Config>();
  #service?: TS.LanguageService;
  #sources?: { file: string; version?: string }[];

  constructor(
    private readonly project: Project,
    view: View,
  ) {
    this.layout = new Layout(view);
    const { host } = this.layout;
    this.config = project.configFile ? readConfig(project.configFile, host) : defaultConfig(project.folder, host);
    if (project.looseFiles) admitLooseFiles(this.config.options);
    this.resolver = new Resolver(project, host);
    this.#listed = new Set(this.config.fileNames);
  }

  /** Whether `files` or `include` names this file. */
  lists(file: string): boolean {
    return this.#listed.has(file);
  }

  get isLoaded(): boolean {
    return this.#service !== undefined;
  }

  get references(): string[] {
    return this.config.projectReferences?.map((reference) => ts.resolveProjectReferencePath(reference)) ?? [];
  }

  /** The host has no `require` and no `writeFile`, so no plugin is loaded and nothing is written. */
  get service(): TS.LanguageService {
    this.#service ??= ts.createLanguageService(this.#serviceHost(), documents);
    return this.#service;
  }

  release(): void {
    this.#service = undefined;
    this.resolver.release(this.layout.host);
  }

  /** Whether the latest program was made of the very texts that this view has. It is known after a release too. */
  readSameAs(view: View): boolean {
    return this.#sources?.every(({ file, version }) => view.source(file)?.version === version) ?? false;
  }

  #serviceHost() {
    const { layout, config, resolver } = this;
    const components = new ComponentSources(this.project, layout.host);
    const { libFolder = LIB_FOLDER } = config;
    return {
      ...layout.host,
      getCurrentDirectory: () => this.project.folder,
      useCaseSensitiveFileNames: () => ts.sys.useCaseSensitiveFileNames,
      getCompilationSettings: () => config.options,
      getDefaultLibFileName: (options: TS.CompilerOptions) => `${libFolder}/${ts.getDefaultLibFileName(options)}`,
      getScriptFileNames: () => this.#rootFiles(),
      getScriptKind: (file: string) => components.kindOf(file, layout.view),
      getScriptVersion: (file: string) => components.versionOf(file, layout.view),
      getScriptSnapshot: (file: string) => {
        const snapshot = components.snapshotOf(file, layout.view);
        // So that the layout no longer holds once a file that was looked for in vain has been made.
        if (!snapshot) layout.host.fileExists(file);
        return snapshot;
      },
      setCompilerHost: (host: TS.ModuleResolutionHost) => resolver.lookThrough(host),
      resolveModuleNameLiterals: resolver.resolveAll,
      getProjectReferences: () => config.projectReferences,
      getParsedCommandLine: (file: string) => remembered(this.#referenced, file, () => readConfig(file, layout.host)),
      // Referenced projects are read from their sources, which are current, and not from their last build.
      useSourceOfProjectReferenceRedirect: () => true,
    };
  }

  /** It stays usable after the project has moved on to another view. */
  get program(): TS.Program {
    const program = this.service.getProgram() as TS.Program;
    const { view } = this.layout;
    this.#sources = program
      .getSourceFiles()
      .map(({ fileName: file }) => ({ file, version: view.source(file)?.version }));
    return program;
  }

  #rootFiles(): string[] {
    const { looseFiles } = this.project;
    if (!looseFiles) return this.config.fileNames;
    const declarations = this.config.fileNames.filter((file) => /\.d\.[cm]?ts$/.test(file));
    return [...declarations, ...looseFiles.filter((file) => this.layout.view.isFile(file))];
  }
}

/** What one tsconfig describes; or, with `looseFiles`, files that none includes, under the nearest one's options. */
export class Project {
  /** The latest first. A check goes back and forth between two. */
  #compilations: Compilation[] = [];

  constructor(
    readonly isLibrary: (file: string) => boolean,
    readonly configFile: string | undefined,
    readonly folder = posix.dirname(configFile ?? ""),
    public looseFiles?: string[],
  ) {}

  at(view: View): Compilation {
    const current = this.#compilations.find(({ layout }) => layout.holdsIn(view)) ?? new Compilation(this, view);
    this.#compilations = [current, ...this.#compilations.filter((other) => other !== current)];
    current.layout.view = view;
    return current;
  }

  release(): void {
    for (const compilation of this.#compilations) compilation.release();
  }

  keepLatestOnly(): void {
    this.#compilations.splice(1);
  }
}
