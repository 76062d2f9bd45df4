import { posix } from "node:path";
import { isRecord } from "../../../../contract/schema.js";
import { ancestors, withSlashes } from "../../../../host/paths.js";
import { MAJOR_VERSION, type TS, ts } from "./compiler.js";
import type { Layout } from "./layout.js";

type Host = Layout["host"];

export interface Config extends TS.ParsedCommandLine {
  /** Why the compiler would refuse this configuration. */
  problem?: string;
  /** Errors that the built-in compiler finds, and the project's earlier version does not. */
  ignoredCodes?: number[];
  /** Where to read `lib.*.d.ts`, if not from the compiler that runs. */
  libFolder?: string;
}

const COMPONENTS = ["vue", "svelte"].map((extension) => ({
  extension,
  isMixedContent: true,
  scriptKind: ts.ScriptKind.Deferred,
}));

/** "No inputs were found" and "The 'files' list is empty": true of a project whose first file is yet to be made. */
const EMPTY_PROJECT = new Set([18002, 18003]);

export function readConfig(file: string, host: Host): Config {
  const parseHost = { ...host, useCaseSensitiveFileNames: ts.sys.useCaseSensitiveFileNames };
  const json = ts.readJsonConfigFile(file, host.readFile);
  const folder = posix.dirname(file);
  const parsed = ts.parseJsonSourceFileConfigFileContent(
    json,
    parseHost,
    folder,
    undefined,
    file,
    undefined,
    COMPONENTS,
  );
  const error = ts.getConfigFileParsingDiagnostics(parsed).find(({ code }) => !EMPTY_PROJECT.has(code));
  const missing = parsed.projectReferences?.find((each) => !host.fileExists(ts.resolveProjectReferencePath(each)));
  const { options } = parsed;
  const asOwnVersion = imitateOwnVersion(options, folder, host);
  options.allowNonTsExtensions = true;
  // Declarations are compared to learn whether importers can be affected, and importers see internal members too.
  options.stripInternal = false;
  const problem = error
    ? ts.flattenDiagnosticMessageText(error.messageText, " ")
    : missing && `The referenced project ${missing.originalPath} does not exist.`;
  return { ...parsed, ...asOwnVersion, problem };
}

/** Files that no configuration includes are run by some other tool, and any of those takes JSX and `.ts` in imports. */
export function admitLooseFiles(options: TS.CompilerOptions): void {
  Object.assign(options, { allowJs: true, allowImportingTsExtensions: true, composite: false, rootDir: undefined });
  options.jsx ??= ts.JsxEmit.Preserve;
}

/** `tsc --noEmit --allowJs`, with either kind of module and the installed `@types`. */
export function defaultConfig(folder: string, host: Host): Config {
  const options = {
    noEmit: true,
    skipLibCheck: true,
    allowNonTsExtensions: true,
    esModuleInterop: true,
    // Versions before 5.4 have no `Preserve`.
    module: ts.ModuleKind.Preserve ?? ts.ModuleKind.ESNext,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    moduleDetection: ts.ModuleDetectionKind.Auto,
    ...(MAJOR_VERSION >= 6 ? { types: ["*"] } : { target: ts.ScriptTarget.ESNext }),
  };
  imitateOwnVersion(options, folder, host);
  return { options, fileNames: [], errors: [] };
}

/** "File is not under rootDir". Before version 6, `rootDir` was wherever the sources are. */
const OUTSIDE_ROOT_DIR = 6059;

/** Version 6 changed these defaults. A project on an earlier one leaves them out and means the old ones. */
function imitateOwnVersion(options: TS.CompilerOptions, folder: string, host: Host): Partial<Config> {
  const { major = 5, minor = 9, installedIn } = ownCompiler(folder, host);
  if (major >= 6 || MAJOR_VERSION < 6) return {};
  const { ModuleKind, ModuleResolutionKind } = ts;
  const { module = ModuleKind.None, moduleResolution, target } = options;
  const isForNode = module >= ModuleKind.Node16 && module <= ModuleKind.NodeNext;
  options.strict ??= false;
  options.noUncheckedSideEffectImports ??= false;
  options.types ??= ["*"];
  options.esModuleInterop ??= isForNode || module === ModuleKind.Preserve;
  options.allowSyntheticDefaultImports ??=
    options.esModuleInterop || module === ModuleKind.System || moduleResolution === ModuleResolutionKind.Bundler;
  if (module === ModuleKind.CommonJS) options.moduleResolution ??= ModuleResolutionKind.Node10;
  if (target === undefined) {
    // The target was ES5, under which `import … = require()` is allowed and fields are plain assignments.
    options.module ??= ModuleKind.Preserve;
    options.useDefineForClassFields ??= isForNode;
  }
  // Typed arrays became generic in 5.7. An `@types/node` from before then fits only the earlier `lib` files.
  const nodeTypes = nearestPackage("@types/node", folder, host);
  const needsOldLib = major + minor / 10 < 5.7 && nodeTypes && !host.directoryExists(`${nodeTypes}/ts5.6`);
  const libFolder = installedIn && `${host.realpath(installedIn)}/lib`;
  const hasOldLib = needsOldLib && host.fileExists(`${libFolder}/${ts.getDefaultLibFileName(options)}`);
  return {
    ignoredCodes: options.rootDir === undefined && !options.composite ? [OUTSIDE_ROOT_DIR] : [],
    ...(hasOldLib && { libFolder }),
  };
}

/** The version of TypeScript that the project has installed, or asks for. */
function ownCompiler(folder: string, host: Host): { major?: number; minor?: number; installedIn?: string } {
  for (const above of [...ancestors(folder)].map(withSlashes)) {
    const home = posix.join(above, "node_modules/typescript");
    const installed = readManifest(home, host).version;
    const version = String(installed ?? dependenciesOf(readManifest(above, host)).typescript);
    const [, major, minor = 9] = /(\d+)(?:\.(\d+))?/.exec(version) ?? [];
    if (major) return { major: Number(major), minor: Number(minor), installedIn: installed ? home : undefined };
  }
  return {};
}

/** The folder of the installed package that code in `folder` would get. */
export function nearestPackage(name: string, folder: string, host: Pick<Host, "fileExists">): string | undefined {
  return [...ancestors(folder)]
    .map((above) => posix.join(withSlashes(above), "node_modules", name))
    .find((home) => host.fileExists(`${home}/package.json`));
}

/** A folder's `package.json`. Empty if there is none, or it is broken. */
export function readManifest(folder: string, host: Pick<Host, "readFile">): Record<string, unknown> {
  try {
    const manifest = JSON.parse(host.readFile(posix.join(folder, "package.json")) ?? "{}");
    return isRecord(manifest) ? manifest : {};
  } catch {
    return {};
  }
}

export function dependenciesOf(manifest: Record<string, unknown>): Record<string, unknown> {
  return Object.assign({}, manifest.peerDependencies, manifest.devDependencies, manifest.dependencies);
}
