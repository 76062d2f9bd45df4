import { homedir } from "node:os";
import path from "node:path";
import { isDirectory, namesIn } from "../paths.js";
import { IS_WINDOWS } from "./system.js";

/** The folder in which desktop applications keep their settings. */
export function appSettingsFolder(): string {
  const { env, platform } = process;
  if (platform === "darwin") return path.join(homedir(), "Library/Application Support");
  return (platform === "win32" ? env.APPDATA : env.XDG_CONFIG_HOME) || path.join(homedir(), ".config");
}

/** Where one desktop application keeps its settings. Windows gives one from the Store a private copy of that folder. */
export function settingsFolderOf(application: string): string {
  const { LOCALAPPDATA } = process.env;
  const packages = IS_WINDOWS && LOCALAPPDATA ? path.join(LOCALAPPDATA, "Packages") : "";
  const fromStore = namesIn(packages)
    .filter((name) => name.startsWith(`${application}_`))
    .map((name) => path.join(packages, name, "LocalCache", "Roaming", application));
  return fromStore.find(isDirectory) ?? path.join(appSettingsFolder(), application);
}

/** Whether a folder is on the PATH that a desktop application gets, which no shell's start-up file has added to. */
export const isSystemFolder = (folder: string): boolean =>
  /^(\/usr(\/local)?|\/snap)?\/(s?bin|games)\/?$|^[a-z]:\\windows(\\|$)/i.test(folder);
