import { homedir } from "node:os";
import path from "node:path";

/** Where this user's programs keep their state. */
export const userStateFolder = (): string => userFolder("XDG_STATE_HOME", ".local/state", "LOCALAPPDATA");

/** Where this user's programs keep their settings. */
export const userConfigFolder = (): string => userFolder("XDG_CONFIG_HOME", ".config", "APPDATA");

function userFolder(xdgVariable: string, xdgDefault: string, windowsVariable: string): string {
  const { env, platform } = process;
  return (
    env[xdgVariable] ||
    (platform === "win32" && env[windowsVariable]) ||
    path.join(homedir(), platform === "darwin" ? "Library/Application Support" : xdgDefault)
  );
}
