// Aider reads the user's own files itself. It never sees the repository's: of those, only safe settings are handed on.

import { existsSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { parse } from "yaml";
import { messageOf, ToolError } from "../../contract/errors.js";
import { isRecord } from "../../contract/schema.js";
import { textOrEmpty } from "../../host/paths.js";
import { findRepository } from "../git/repository.js";
import { SAFE_SETTINGS } from "./options.js";

const CONFIG_FILE = ".aider.conf.yml";
const MODEL_FILES = [".aider.model.settings.yml", ".aider.model.metadata.json"];

export interface AiderSettings {
  /** The safe settings in force, and `auto-commits`. */
  chosen: Record<string, string>;
  /** What the repository sets that is not used: names of settings and of files. */
  ignored: string[];
  /** The names of the API keys that Aider will have. */
  keys: string[];
  /** The configuration files that were read. */
  files: string[];
  /** The user's own files, which Aider must be able to read in a sandbox too. */
  userFiles: string[];
  /** The files and folders that the user has Aider read with every request, as written. */
  read: string[];
  /** The files that list what Aider must not see. */
  ignoreFiles: string[];
}

export function loadSettings(cwd: string, env: Record<string, string>): AiderSettings {
  const home = env.HOME ?? homedir();
  const folders = [...new Set([findRepository(cwd)?.top ?? cwd, cwd])].filter((folder) => folder !== home);
  const inFolders = (names: string[]) =>
    folders.flatMap((folder) => names.map((name) => path.join(folder, name))).filter(existsSync);
  const [userFile, repositoryFiles] = [path.join(home, CONFIG_FILE), inFolders([CONFIG_FILE])];
  const variableFiles = [".aider/oauth-keys.env", ".env"].map((name) => path.join(home, name));
  const variables: Record<string, string> = Object.assign({}, env, ...variableFiles.map(readVariables));
  const fromUser = readConfig(userFile);
  const fromRepository = repositoryFiles.flatMap(readConfig);
  // Aider's own order, in which the later wins.
  const all = [...fromUser, ...fromRepository, ...settingsIn(variables)];
  const valuesOf = (wanted: string, settings: Setting[]) =>
    settings.filter(([name]) => name === wanted).map(([, value]) => value);
  const top = findRepository(cwd)?.top ?? cwd;
  return {
    read: listIn(valuesOf("read", [...fromUser, ...settingsIn(variables)]).at(-1)),
    ignoreFiles: [".aiderignore", ...valuesOf("aiderignore", all)].map((name) =>
      path.resolve(top, name.replace(/^~(?=\/)/, home)),
    ),
    chosen: Object.fromEntries(all.filter(isSafe)),
    ignored: [
      ...fromRepository.filter((setting) => !isSafe(setting) && setting[0] !== "aiderignore").map(([name]) => name),
      ...inFolders(MODEL_FILES).map((file) => path.basename(file)),
    ],
    keys: keyNames(variables, fromUser),
    files: [userFile, ...repositoryFiles].filter(existsSync),
    userFiles: [userFile, ...variableFiles, ...MODEL_FILES.map((name) => path.join(home, name))],
  };
}

export const commitsByDefault = ({ chosen }: AiderSettings): boolean =>
  !/^(false|no|off|0)$/i.test(chosen["auto-commits"] ?? "");

type Setting = [name: string, value: string];

/** A setting that takes one value, or a list in brackets. */
function listIn(value = ""): string[] {
  const list: unknown = /^\[.*\]$/s.test(value) ? parse(value, { logLevel: "silent" }) : [value];
  return [list]
    .flat()
    .filter((item) => item && item !== "null")
    .map(String);
}

function isSafe([name, value]: Setting): boolean {
  return (name === "auto-commits" ? /^\w+$/ : SAFE_SETTINGS.get(name))?.test(value) ?? false;
}

function readConfig(file: string): Setting[] {
  let config: unknown;
  try {
    config = parse(textOrEmpty(file), { uniqueKeys: false, logLevel: "error", prettyErrors: false });
  } catch (error) {
    const message = `${file} is not valid YAML: ${messageOf(error)}.`;
    throw new ToolError("parse_error", message, "Repair it, then try again.");
  }
  return Object.entries(isRecord(config) ? config : {}).map(([name, value]): Setting => {
    if (name === "no-auto-commits") return ["auto-commits", String(!value)];
    return [name, typeof value === "object" ? JSON.stringify(value) : String(value)];
  });
}

function readVariables(file: string): Record<string, string> {
  const lines = textOrEmpty(file).matchAll(/^[ \t\ufeff]*(?:export +)?(\w+) *= *["']?([^\s"'#]*)/gm);
  return Object.fromEntries([...lines].map(([, name, value]) => [name, value]));
}

function settingsIn(variables: Record<string, string>): Setting[] {
  return Object.entries(variables)
    .filter(([name]) => name.startsWith("AIDER_"))
    .map(([name, value]) => [name.slice("AIDER_".length).toLowerCase().replaceAll("_", "-"), value]);
}

function keyNames(variables: Record<string, string>, config: Setting[]): string[] {
  const set = [...Object.entries(variables), ...config].filter(([name, value]) => value && /api[_-]key$/i.test(name));
  return [...new Set(set.map(([name]) => name))].sort();
}
