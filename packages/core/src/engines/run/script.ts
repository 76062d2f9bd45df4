import { accessSync, constants, existsSync } from "node:fs";
import path from "node:path";
import { ToolError } from "../../contract/errors.js";
import type { Place } from "../../contract/tool.js";
import { notFound } from "../../host/not-found.js";
import { shellQuote } from "../../host/process/quote.js";
import { LANGUAGES, type Language } from "./languages.js";
import { asArgument, readSource, readStart } from "./source-file.js";

/** A file that can be run. */
export interface Script {
  file: string;
  language: Language;
  /** What its shebang passes to the interpreter, such as the `-e` of `#!/bin/bash -e`. */
  flags: string[];
}

/** How to start a script, and what that needs in the sandbox besides the roots. */
export interface Launch {
  program: string;
  args: readonly string[];
  env?: Record<string, string>;
  needs?: { readable?: string[]; writable?: string[] };
}

/** Tells a file's language by its extension, else by its shebang. */
export function identify(file: string): Script | undefined {
  const words = /^#!(.{0,256})/.exec(readSource(file))?.[1]?.trim().split(/\s+/) ?? [];
  const named = words.map(languageOfProgram);
  const extension = path.extname(file);
  const withExtension = (wanted: string) => LANGUAGES.find(({ extensions }) => extensions.includes(wanted));
  const language = withExtension(extension) ?? withExtension(extension.toLowerCase()) ?? named.find(Boolean);
  if (!language) return undefined;
  const takesFlags = named.includes(language) && language.name !== "TypeScript";
  return { file, language, flags: takesFlags ? words.slice(named.indexOf(language) + 1) : [] };
}

function languageOfProgram(word: string): Language | undefined {
  const name = path.basename(word).replace(/[\d.]+$/, "");
  return LANGUAGES.find(({ programs, aliases = [] }) => [...programs, ...aliases].includes(name));
}

/** Like `identify`, but says why a file cannot be run. */
export function openScript(file: string, place: Place): Script {
  const name = place.display(file);
  if (!existsSync(file)) throw notFound(file, place);
  accessSync(file, constants.R_OK);
  const start = readStart(file);
  if (!start) throw new ToolError("invalid_arguments", `${name} is not a regular file.`, "Name a source file.");
  const script = identify(file);
  if (!script) {
    const known = LANGUAGES.map(({ extensions }) => extensions[0]).join(" ");
    const message = `Neither the extension nor a shebang tells the language of ${name}.`;
    throw new ToolError("unsupported", message, `Run it with shell_exec. file_run takes ${known}.`);
  }
  if (["fffe", "feff"].includes(start.toString("hex", 0, 2))) {
    const message = `${name} is saved as UTF-16, which ${script.language.name} does not read.`;
    throw new ToolError("unsupported", message, "Convert it to UTF-8, for instance with iconv.");
  }
  if (script.language.name === "Bash" && /^(\ufeff|.*\r\n)/.test(start.toString("utf8", 0, 4096))) {
    const message = `${name} has CRLF line endings or a byte order mark, which bash takes as part of its commands.`;
    throw new ToolError("unsupported", message, "Convert it, for instance with dos2unix.");
  }
  return script;
}

/** The command that a person would type, for the rules to judge and the list of jobs to show. */
export function asCommand({ file, language, flags }: Script, args: readonly string[], cwd: string): string {
  return shellQuote([...language.programs.slice(0, 1), ...flags, asArgument(file, cwd), ...args]);
}
