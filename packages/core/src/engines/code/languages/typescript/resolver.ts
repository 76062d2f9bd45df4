import { isComponent } from "../file-types.js";
import { BuiltPackages } from "./built-packages.js";
import { type TS, ts } from "./compiler.js";
import { remembered } from "./disk.js";
import type { Layout } from "./layout.js";

type Resolution = TS.ResolvedModuleWithFailedLookupLocations;

/** What the compiler looks for when `./Cart.vue` is imported. */
const COMPONENT_DECLARATION = /\.d(\.(?:vue|svelte))\.ts$/;

const EXTENSION = /(\.d)?\.[cm]?[jt]sx?$/;

/** Not written where it is used: a closure there would keep the compiler's host, and so a released program, alive. */
const unchanged = (path: string) => path;

/** Resolves imports as the compiler does, but also to components, and past a workspace package's build to its source. */
export class Resolver {
  readonly packages: BuiltPackages;
  readonly #caches = new Map<TS.CompilerOptions, TS.ModuleResolutionCache>();
  #host: TS.ModuleResolutionHost;

  constructor(
    private readonly project: { folder: string; isLibrary(file: string): boolean },
    host: Layout["host"],
  ) {
    this.packages = new BuiltPackages(host, project);
    this.#host = host;
  }

  /** The compiler's own host also knows the outputs that referenced projects would have. */
  lookThrough(host: TS.ModuleResolutionHost): void {
    this.#host = host;
  }

  /** Frees what was resolved, and the compiler's host, which holds on to its program. */
  release(host: Layout["host"]): void {
    this.#caches.clear();
    this.#host = host;
  }

  readonly resolveAll: NonNullable<TS.LanguageServiceHost["resolveModuleNameLiterals"]> = (
    literals,
    importer,
    reference,
    options,
    file,
  ) => {
    // A followed package's own imports go by its own `paths`.
    const own = reference?.commandLine.options ?? this.packages.optionsFor(importer, options);
    return literals.map((literal) =>
      this.#resolve(literal.text, importer, own, ts.getModeForUsageLocation(file, literal, own)),
    );
  };

  #resolve(name: string, importer: string, options: TS.CompilerOptions, mode: TS.ResolutionMode): Resolution {
    const cache = remembered(this.#caches, options, () =>
      ts.createModuleResolutionCache(this.project.folder, unchanged, options),
    );
    const resolve = (host: TS.ModuleResolutionHost, known?: TS.ModuleResolutionCache) =>
      ts.resolveModuleName(name, importer, options, host, known, undefined, mode);
    const host = this.#host;
    const found = resolve({ ...host, fileExists: (path) => host.fileExists(componentFor(path)) }, cache);
    const path = found.resolvedModule?.resolvedFileName;
    if (path && isComponent(componentFor(path))) {
      // The compiler resolved the links of a file that does not exist.
      const component = host.realpath?.(componentFor(path)) ?? componentFor(path);
      return leadingTo(found.resolvedModule?.isExternalLibraryImport ? component : componentFor(path), found);
    }
    if (name.startsWith(".") || this.project.isLibrary(importer) || (path && this.project.isLibrary(path)))
      return found;
    const mayBeUnbuilt = !path && this.packages.isLinked(name, importer);
    const built = mayBeUnbuilt ? resolve(this.packages.asIfBuilt).resolvedModule?.resolvedFileName : path;
    if (!built) this.packages.noteMissing(name);
    const source = built && this.packages.follow(built, name);
    // As a library's, its files are no part of this project's own output.
    return source ? leadingTo(source, found, true) : found;
  }
}

const componentFor = (path: string) => path.replace(COMPONENT_DECLARATION, "$1");

function leadingTo(file: string, { resolvedModule }: Resolution, isExternal?: true): Resolution {
  const extension = EXTENSION.exec(file)?.[0] ?? ts.Extension.Ts;
  const isExternalLibraryImport = isExternal ?? resolvedModule?.isExternalLibraryImport;
  return { resolvedModule: { resolvedFileName: file, extension, isExternalLibraryImport } };
}
