import path from "node:path";
import type { LanguageServerSetting, Settings } from "../../../../../contract/settings.js";
import { c } from "./c.js";
import type { ServerEntry } from "./entry.js";
import { go } from "./go.js";
import { java } from "./java.js";
import { python } from "./python.js";
import { rust } from "./rust.js";

export const BUILT_IN = [python, go, rust, java, c];

/** The servers that are not turned off, as the user has set them. The user's own languages come first. */
export function serversOf({ language_servers: chosen = {} }: Pick<Settings, "language_servers">): ServerEntry[] {
  if (chosen === false) return [];
  const added = Object.keys(chosen).filter((name) => !BUILT_IN.some(({ language }) => language === name));
  const bare = (language: string): ServerEntry => ({
    language,
    extensions: [],
    programs: [],
    advice: `give language_servers.${language} a command and extensions`,
    manifests: [],
  });
  return [...added.map(bare), ...BUILT_IN].flatMap((entry) => {
    const setting = chosen[entry.language];
    return setting === false ? [] : [setting ? adjusted(entry, setting) : entry];
  });
}

function adjusted(
  entry: ServerEntry,
  { command, extensions, options, max_memory }: LanguageServerSetting,
): ServerEntry {
  const base = command ? withProgram(entry, command) : entry;
  return {
    ...base,
    extensions: extensions?.map((each) => each.replace(/^\*?\.?/, ".").toLowerCase()) ?? base.extensions,
    options: { ...base.options, ...options },
    maxMemory: max_memory,
  };
}

/** Another build of the same program keeps its entry. Another program keeps only what is true of the language. */
function withProgram(entry: ServerEntry, [program = "", ...args]: string[]): ServerEntry {
  const own = { programs: [program], advice: `install ${program}`, install: undefined };
  if (entry.programs.includes(path.parse(program).name))
    return { ...entry, ...own, ...(args.length > 0 && { args: () => args }) };
  const { version, mayBeStub, env, options, ready, readsClosedFiles, diagnoseAll, hides, ...ofLanguage } = entry;
  return { ...ofLanguage, ...own, args: () => args };
}

/** How to get a server, for a user who has the `devtools` command or not. */
export const howToGet = ({ install, language, advice }: ServerEntry, hasCli: boolean): string =>
  install && hasCli ? `run \`devtools install ${language}\`` : advice;

export const isSourceOf = ({ extensions }: ServerEntry, file: string): boolean =>
  extensions.includes(path.extname(file).toLowerCase());
