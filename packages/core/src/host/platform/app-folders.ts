import { homedir } from "node:os";
import path from "node:path";

/** The folder in which desktop applications keep their settings. */
export function appSettingsFolder(): string {
  const { env, platform } = process;
  if (platform === "darwin") return path.join(homedir(), "Library/Application Support");
  return (platform === "win32" ? env.APPDATA : env.XDG_CONFIG_HOME) || path.join(homedir(), ".config");
}

/** Whether a folder is on the PATH that a desktop application gets, which no shell's start-up file has added to. */
export const isSystemFolder = (folder: string): boolean =>
  /^(\/usr(\/local)?|\/snap)?\/(s?bin|games)\/?$|^[a-z]:\\windows(\\|$)/i.test(folder);
