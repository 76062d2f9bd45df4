import { posix } from "node:path";
import { isRecord } from "../../../../contract/schema.js";
import { ancestors, withSlashes } from "../../../../host/paths.js";
import { type TS, ts } from "./compiler.js";
import type { Layout } from "./layout.js";

type Host = Layout["host"];

export interface Config extends TS.ParsedCommandLine {
  /** Why the compiler would refuse this configuration. */
  problem?: string;
}

/** "No inputs were found" and "The 'files' list is empty": true of a project whose first file is yet to be made. */
const EMPTY_PROJECT = new Set([18002, 18003]);

export function readConfig(file: string, host: Host): Config {
  const parseHost = { ...host, useCaseSensitiveFileNames: ts.sys.useCaseSensitiveFileNames };
  const json = ts.readJsonConfigFile(file, host.readFile);
  const parsed = ts.parseJsonSourceFileConfigFileContent(json, parseHost, posix.dirname(file), undefined, file);
  const error = ts.getConfigFileParsingDiagnostics(parsed).find(({ code }) => !EMPTY_PROJECT.has(code));
  const missing = parsed.projectReferences?.find((each) => !host.fileExists(ts.resolveProjectReferencePath(each)));
  const { options } = parsed;
  useOwnVersionsDefaults(options, posix.dirname(file), host);
  // Declarations are compared to learn whether importers can be affected, and importers see internal members too.
  options.stripInternal = false;
  const problem = error
    ? ts.flattenDiagnosticMessageText(error.messageText, " ")
    : missing && `The referenced project ${missing.originalPath} does not exist.`;
  return { ...parsed, problem };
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
    module: ts.ModuleKind.Preserve,
    moduleDetection: ts.ModuleDetectionKind.Auto,
    types: ["*"],
  };
  useOwnVersionsDefaults(options, folder, host);
  return { options, fileNames: [], errors: [] };
}

/** Version 6 made these stricter. A project on an earlier one leaves them out and means "off". */
function useOwnVersionsDefaults(options: TS.CompilerOptions, folder: string, host: Host): void {
  if ((compilerMajor(folder, host) ?? 5) >= 6) return;
  options.strict ??= false;
  options.noUncheckedSideEffectImports ??= false;
  options.types ??= ["*"];
  if (options.module === ts.ModuleKind.CommonJS) options.moduleResolution ??= ts.ModuleResolutionKind.Node10;
  if (options.target !== undefined) return;
  // The target was ES5, under which `import … = require()` is allowed and fields are plain assignments.
  options.module ??= ts.ModuleKind.Preserve;
  const impliesTarget = options.module >= ts.ModuleKind.Node16 && options.module <= ts.ModuleKind.NodeNext;
  options.useDefineForClassFields ??= impliesTarget;
}

/** The major version of the TypeScript that the project has installed, or asks for. */
function compilerMajor(folder: string, host: Host): number | undefined {
  for (const above of [...ancestors(folder)].map(withSlashes)) {
    const installed = readManifest(posix.join(above, "node_modules/typescript"), host).version;
    const major = /\d+/.exec(String(installed ?? dependenciesOf(readManifest(above, host)).typescript));
    if (major) return Number(major[0]);
  }
  return undefined;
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
