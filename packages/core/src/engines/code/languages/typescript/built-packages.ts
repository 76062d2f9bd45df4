// A workspace package's `exports` lead to its last build, which an edit leaves as it was. This finds the sources.
import { posix } from "node:path";
import { ancestors, resolveWithSlashes, withSlashes } from "../../../../host/paths.js";
import { type TS, ts } from "./compiler.js";
import { nearestPackage, readConfig, readManifest } from "./config.js";
import { remembered } from "./disk.js";
import type { Layout } from "./layout.js";

const BUILT = /(\.d)?\.[cm]?[jt]s$/;
const ASSET = /\.(s?css|less|json|svg|png|jpe?g|webp|woff2?|wasm|html|md)(\?.*)?$/;
const SOURCE_ENDINGS = [".ts", ".tsx", ".mts", ".cts", "/index.ts", "/index.tsx"];
const USUAL_OUTPUTS = ["dist", "build", "lib", "out", "es", "esm", "cjs"];
const USUAL_SOURCES = ["src", "source", "lib", "."];

export const packageNameOf = (specifier: string): string => /^(@[^/]+\/)?[^/]+/.exec(specifier)?.[0] ?? "";

interface Package {
  folder: string;
  name: unknown;
  /** Of its `tsconfig.json`. */
  options?: TS.CompilerOptions;
  outputs: string[];
  sources: string[];
}

export class BuiltPackages {
  /** The folders of packages whose build was imported, and could not be traced to a source. */
  readonly #untraced = new Set<string>();
  /** The names of packages that were imported and not found, as in a workspace that has not been installed. */
  readonly #missing = new Set<unknown>();
  readonly #followed = new Set<Package>();
  readonly #byFolder = new Map<string, Package | undefined>();
  readonly #options = new Map<Package, TS.CompilerOptions>();

  constructor(
    private readonly host: Layout["host"],
    private readonly project: { folder: string; isLibrary(file: string): boolean },
  ) {}

  /** Whether an import names a package of the workspace. */
  isLinked(specifier: string, importer: string): boolean {
    const installed = nearestPackage(packageNameOf(specifier), posix.dirname(importer), this.host);
    return installed !== undefined && !this.project.isLibrary(`${this.host.realpath(installed)}/`);
  }

  noteMissing(specifier: string): void {
    // A style sheet or an image is no use of the package's code.
    if (!ASSET.test(specifier)) this.#missing.add(packageNameOf(specifier));
  }

  /** Why imports of this file's package did not lead to its source, if some did not. It follows "imports". */
  whyUnreached(file: string): string | undefined {
    const holder = this.#untraced.size + this.#missing.size > 0 ? this.#packageOf(file) : undefined;
    if (!holder) return undefined;
    if (this.#untraced.has(holder.folder)) return `a build of ${holder.name} that could not be traced to its source`;
    return this.#missing.has(holder.name) ? `${holder.name}, which is not installed or does not resolve` : undefined;
  }

  /** The disk as it would be after a build, for packages that have had none. */
  get asIfBuilt(): TS.ModuleResolutionHost {
    const { host } = this;
    const isOutput = (path: string) => this.#holderOf(host.realpath(path)) !== undefined;
    return {
      ...host,
      directoryExists: (path) => host.directoryExists(path) || isOutput(path),
      fileExists: (path) => host.fileExists(path) || (/\.d\.[cm]?ts$/.test(path) && isOutput(path)),
    };
  }

  /** The source of a built file that `specifier` led to. Undefined if it is not built, or has none that can be found. */
  follow(built: string, specifier: string): string | undefined {
    const holder = BUILT.test(built) && !/(?<!\.d)\.[cm]?ts$/.test(built) ? this.#holderOf(built) : undefined;
    if (!holder) return undefined;
    const source = this.#fromMap(built) ?? this.#fromName(built, specifier, holder);
    if (!source) this.#untraced.add(holder.folder);
    // A package's tests may import it by its own name.
    else if (holder !== this.#packageOf(`${this.project.folder}/package.json`)) this.#followed.add(holder);
    return source;
  }

  /** Whether a file came in only in place of its package's build. */
  isFollowed(file: string): boolean {
    const holder = this.#followed.size > 0 ? this.#packageOf(file) : undefined;
    return holder !== undefined && this.#followed.has(holder);
  }

  optionsFor(importer: string, options: TS.CompilerOptions): TS.CompilerOptions {
    const holder = this.isFollowed(importer) ? this.#packageOf(importer) : undefined;
    if (!holder?.options) return options;
    const { paths, pathsBasePath, baseUrl, module, moduleResolution } = holder.options;
    const own = { paths, pathsBasePath, baseUrl, ...(moduleResolution && { module, moduleResolution }) };
    return remembered(this.#options, holder, () => ({ ...options, ...own }));
  }

  #fromMap(built: string): string | undefined {
    const map = ts.parseConfigFileTextToJson(built, this.host.readFile(`${built}.map`) ?? "{}").config;
    const [only, another] = Array.isArray(map?.sources) ? map.sources : [];
    // A bundle's map names several sources, and perhaps not the entry point that only re-exports them.
    if (typeof only !== "string" || another !== undefined || !/\.[cm]?tsx?$/.test(only)) return undefined;
    const source = resolveWithSlashes(posix.dirname(built), String(map.sourceRoot ?? ""), only);
    const stem = (file: string) => posix.basename(file).split(".")[0];
    return stem(source) === stem(built) && this.host.fileExists(source) ? source : undefined;
  }

  /** `dist/esm/a/b.d.ts` is `src/esm/a/b.ts`, `src/a/b.ts` or `src/b.ts`; the main file is also `src/index.ts`. */
  #fromName(built: string, specifier: string, { name, outputs, sources }: Package): string | undefined {
    const output = outputs.find((folder) => built.startsWith(`${folder}/`)) ?? "";
    const parts = posix.relative(output, built.replace(BUILT, "")).split("/");
    const tails = parts.map((_, index) => parts.slice(index).join("/"));
    const subpath = specifier.startsWith(`${name}/`) ? specifier.slice(`${name}/`.length) : undefined;
    // `dist/utils/index.d.ts` is not the package's own `src/index.ts`.
    const stems = subpath ? [...tails.filter((tail) => tail !== "index"), subpath] : [...tails, "index"];
    return stems
      .flatMap((stem) => sources.flatMap((folder) => SOURCE_ENDINGS.map((end) => posix.join(folder, stem) + end)))
      .find((file) => this.host.fileExists(file));
  }

  /** The workspace package in whose build folder this path lies. */
  #holderOf(path: string): Package | undefined {
    const holder = this.project.isLibrary(`${path}/`) ? undefined : this.#packageOf(path);
    return holder?.outputs.some((folder) => `${path}/`.startsWith(`${folder}/`)) ? holder : undefined;
  }

  #packageOf(path: string): Package | undefined {
    for (const folder of ancestors(posix.dirname(path))) {
      const found = remembered(this.#byFolder, folder, () => this.#read(withSlashes(folder)));
      if (found) return found;
    }
    return undefined;
  }

  #read(folder: string): Package | undefined {
    const { host } = this;
    const { name } = readManifest(folder, host);
    // A nameless `package.json`, as in `dist/esm`, only says which kind of module is there.
    if (!name) return undefined;
    const [options, forBuild] = ["tsconfig.json", "tsconfig.build.json"]
      .map((file) => `${folder}/${file}`)
      .map((file) =>
        host.fileExists(file) ? readConfig(file, { ...host, readDirectory: () => [] }).options : undefined,
      );
    const within = (paths: (string | undefined)[]) =>
      paths.flatMap((path) => (path === undefined ? [] : resolveWithSlashes(folder, path)));
    const declared = within([forBuild?.declarationDir, forBuild?.outDir, options?.declarationDir, options?.outDir]);
    const sources = within([forBuild?.rootDir, options?.rootDir, ...USUAL_SOURCES]);
    // `lib` is a build only where the sources are somewhere else.
    const isBuild = (output: string) => output !== "lib" || host.directoryExists(`${folder}/src`);
    const outputs = [
      ...declared.filter((each) => each.startsWith(`${folder}/`)),
      ...within(USUAL_OUTPUTS.filter(isBuild)),
    ];
    return { folder, name, options, outputs, sources };
  }
}
