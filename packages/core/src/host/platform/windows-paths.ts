// Windows has many spellings for one file, and names that are no files. Elsewhere these functions change nothing.
import { existsSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import type { PathEffect } from "../../contract/effects.js";
import { IS_WINDOWS } from "./system.js";

const DEVICE = /^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[1-9¹²³]) *(\.|$)/i;

/** `\\?\C:\a` and `\\.\C:\a` as `C:\a`. */
export const withoutDevicePrefix = (given: string): string =>
  IS_WINDOWS ? given.replace(/^[\\/]{1,2}(\?\??|(?<=..)\.)[\\/](?=[a-z]:[\\/])/i, "") : given;

/** Merely looking at such a path makes Windows log in to the machine that it names. */
export const isNetworkPath = (absolute: string): boolean => IS_WINDOWS && absolute.startsWith("\\\\");

/** A path as Git Bash prints it: `/c/a` is `C:\a`, and `/tmp` the user's temporary folder. */
export function fromGitBash(given: string): string {
  if (!IS_WINDOWS) return given;
  return given.replace(/^(?:\/cygdrive)?\/([a-z]):?(?:\/|$)/i, "$1:/").replace(/^\/tmp(?=\/|$)/, () => tmpdir());
}

/** The file that a command's argument leads to. Most programs take `.env.` and `.env::$DATA` for `.env`. */
export function pathInShell(cwd: string, given: string): string {
  if (!IS_WINDOWS) return path.resolve(cwd, given);
  const absolute = path.resolve(cwd, withoutDevicePrefix(fromGitBash(given)));
  const { root } = path.parse(absolute);
  const plain = (name: string) => name.replace(/:.*/s, "").replace(/(?<![. ])[. ]+$/, "");
  return path.join(root, ...absolute.slice(root.length).split(path.sep).map(plain));
}

/** Why a tool must not use this path. One that Windows would not have made can still be deleted. */
export function unusableName(absolute: string, use: PathEffect["kind"]): string | undefined {
  if (!IS_WINDOWS) return undefined;
  const names = absolute.slice(path.parse(absolute).root.length).split(path.sep);
  if (names.some((name) => name.includes(":"))) return "a colon names a stream within a file";
  if (use === "delete" && existsSync(absolute)) return undefined;
  if (names.some((name) => /[. ]$/.test(name))) return "a name cannot end in a dot or a space";
  const forbidden = use === "write" && /[<>"|?*]/.exec(names.join())?.[0];
  if (forbidden) return `a name cannot hold ${forbidden}`;
  const device = names.find((name) => DEVICE.test(name));
  return device && !existsSync(absolute) ? `${device} names a device` : undefined;
}

/** What a rule's pattern may mean. On Windows a backslash may separate names as well as escape a character. */
export const patternReadings = (pattern: string): string[] =>
  IS_WINDOWS ? [...new Set([pattern, pattern.replaceAll("\\", "/")])] : [pattern];

/** `C:/a`, `/C:/a` and `//c/a` as `C:/a`. Undefined for a pattern that names no drive. */
export function patternOnDrive(pattern: string): string | undefined {
  const [start, withColon, alone] = (IS_WINDOWS && /^(?:\/{0,2}([a-z]):|\/\/([a-z]))(?:\/|$)/i.exec(pattern)) || [];
  return start && `${withColon ?? alone}:/${pattern.slice(start.length) || "**"}`;
}
