import { mkdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { systemCode, ToolError } from "../contract/errors.js";
import { isRecord } from "../contract/schema.js";
import { digest } from "./digest.js";
import { userConfigFolder, userStateFolder } from "./platform/user-folders.js";
import { replaceFile } from "./replace-file.js";

const APP = "devtools-kit";

export const defaultStateFolder = (): string => path.join(userStateFolder(), APP);

export const defaultSettingsFile = (): string => path.join(userConfigFolder(), APP, "settings.json");

/** The logs of commands: the only part of the state folder that tools may read. */
export const logsFolder = (home: string): string => path.join(home, "logs");

/** Where a workspace's own state is kept. The readable part of the name is for a person who looks in. */
export function workspaceFolder(home: string, root: string): string {
  const label = path
    .basename(root)
    .replace(/[^\w.-]/g, "_")
    .slice(0, 40);
  return path.join(home, "workspaces", `${label}-${digest(root)}`);
}

/** Makes a folder that only its owner can enter, since state holds copies of the user's files. */
export function ensurePrivateFolder(folder: string): string {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  return folder;
}

/** Reads a state file of the given format version, or gives undefined if there is none. */
export function readState<T extends { version: number }>(file: string, version: T["version"]): T | undefined {
  let stored: unknown;
  try {
    stored = JSON.parse(readFileSync(file, "utf8"));
  } catch (error) {
    if (systemCode(error) === "ENOENT") return undefined;
    if (!(error instanceof SyntaxError)) throw error;
  }
  if (!isRecord(stored) || typeof stored.version !== "number") {
    throw new ToolError("io_error", `${file} is damaged.`, "Ask the user to repair or remove it.");
  }
  if (stored.version !== version) throw fromNewerRelease(file);
  return stored as T;
}

export const fromNewerRelease = (file: string) =>
  new ToolError("unsupported", `${file} was written by a newer release.`, "Ask the user to upgrade devtools-kit.");

/** Replaces a state file in one step, so that another process never reads half of it. */
export function writeState<T extends { version: number }>(file: string, state: T): void {
  ensurePrivateFolder(path.dirname(file));
  replaceFile(file, `${JSON.stringify(state)}\n`);
}

/** For a reader that takes no lock: undefined if the file is not there, or another process has just removed it. */
export function unlessGone<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (systemCode(error) === "ENOENT") return undefined;
    throw error;
  }
}
