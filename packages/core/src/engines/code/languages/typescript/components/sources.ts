import { createRequire } from "node:module";
import { posix } from "node:path";
import { isRecord } from "../../../../../contract/schema.js";
import { digest } from "../../../../../host/digest.js";
import { isComponent } from "../../file-types.js";
import type { SourceText } from "../../sources.js";
import { type TS, ts } from "../compiler.js";
import { nearestPackage, readManifest } from "../config.js";
import { remembered, type View } from "../disk.js";
import type { Layout } from "../layout.js";
import { HELPER_TYPES_FOLDER } from "./helper-types.js";
import { scriptLanguage } from "./scripts.js";
import type { Translate, Translation, TranslationSettings } from "./translation.js";

const KINDS = { ts: ts.ScriptKind.TS, tsx: ts.ScriptKind.TSX, js: ts.ScriptKind.JS, jsx: ts.ScriptKind.JSX };

const frameworkOf = (path: string) => posix.extname(path).slice(1);

/** Not `import`: the compiler asks for a file and cannot wait. */
export function translate(source: SourceText, settings: TranslationSettings): Translation {
  const loaded: { translate: Translate } = createRequire(import.meta.url)(
    `./component-${frameworkOf(source.path)}.cjs`,
  );
  return loaded.translate(source, settings, ts);
}

/** The compiler asks for every file's snapshot, and reads only those that changed. */
export class ComponentSnapshot implements TS.IScriptSnapshot {
  #translation?: Translation;

  constructor(
    readonly source: SourceText,
    private readonly settings: TranslationSettings,
  ) {}

  get translation(): Translation {
    this.#translation ??= translate(this.source, this.settings);
    return this.#translation;
  }

  getText = (start: number, end: number) => this.translation.code.slice(start, end);
  getLength = () => this.translation.code.length;
  getChangeRange = () => undefined;
}

/** One project's files as the compiler reads them: components translated, and all else as it is. */
export class ComponentSources {
  readonly #settings = new Map<string, TranslationSettings & { version: string }>();

  constructor(
    private readonly project: { folder: string; configFile: string | undefined },
    private readonly host: Layout["host"],
  ) {}

  kindOf(path: string, view: View): TS.ScriptKind {
    return isComponent(path) ? KINDS[scriptLanguage(view.source(path)?.text ?? "")] : ts.ScriptKind.Unknown;
  }

  versionOf(path: string, view: View): string {
    return (view.source(path)?.version ?? "") + (isComponent(path) ? this.#settingsFor(path).version : "");
  }

  snapshotOf(path: string, view: View): TS.IScriptSnapshot | undefined {
    const text = view.source(path)?.text;
    if (text === undefined) return undefined;
    return isComponent(path)
      ? new ComponentSnapshot({ path, text }, this.#settingsFor(path))
      : ts.ScriptSnapshot.fromString(text);
  }

  #settingsFor(path: string) {
    const { host, project } = this;
    return remembered(this.#settings, frameworkOf(path), () => {
      const home = nearestPackage(frameworkOf(path), project.folder, host);
      const settings = {
        helpers: project.folder + HELPER_TYPES_FOLDER,
        framework: home
          ? { folder: host.realpath(home), version: String(readManifest(home, host).version) }
          : undefined,
        options: project.configFile ? this.#vueOptions(project.configFile) : {},
      };
      return { ...settings, version: digest(JSON.stringify(settings)) };
    });
  }

  /** The compiler passes on no unknown key of the files that a tsconfig extends. */
  #vueOptions(configFile: string): Record<string, unknown> {
    const { readFile } = this.host;
    const json = ts.readJsonConfigFile(configFile, readFile);
    const host = { ...this.host, readDirectory: () => [], useCaseSensitiveFileNames: true };
    ts.parseJsonSourceFileConfigFileContent(json, host, posix.dirname(configFile), undefined, configFile);
    const files = [configFile, ...(json.extendedSourceFiles ?? [])].reverse();
    const each = files.map((file) => ts.readConfigFile(file, readFile).config?.vueCompilerOptions);
    return Object.assign({}, ...each.filter(isRecord));
  }
}
