import {
  type Dirent,
  existsSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  type Stats,
  statSync,
} from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { ToolError } from "../contract/errors.js";
import type { Place } from "../contract/tool.js";
import { withoutDevicePrefix } from "./platform/windows-paths.js";

export const MAX_LINK_HOPS = 40;

export function resolvePath(base: string, given: string): string {
  if (given.includes("\0")) {
    throw new ToolError("invalid_arguments", "A path cannot hold a NUL character.", "Send the path without it.");
  }
  const inHome = given === "~" || given.startsWith("~/") || given.startsWith(`~${path.sep}`);
  return inHome ? path.join(homedir(), given.slice(1)) : path.resolve(base, withoutDevicePrefix(given));
}

/** Where a path leads after symlinks, also when its end does not exist yet or is a dangling link. */
export function realLocation(absolute: string, hops = 0): string {
  try {
    return realpathSync.native(absolute);
  } catch {
    const located = linkLocation(absolute, hops);
    const target = hops < MAX_LINK_HOPS ? linkTarget(located) : undefined;
    if (target === undefined) return located;
    // Joined by hand: path.resolve would fold a `..` that follows a symlink, and name the wrong folder.
    return realLocation(path.isAbsolute(target) ? target : `${path.dirname(located)}${path.sep}${target}`, hops + 1);
  }
}

/** Like `realLocation`, but a symlink at the very end is not followed. */
export function linkLocation(absolute: string, hops = 0): string {
  const parent = path.dirname(absolute);
  return parent === absolute ? absolute : path.resolve(realLocation(parent, hops), path.basename(absolute));
}

function linkTarget(absolute: string): string | undefined {
  try {
    return readlinkSync(absolute);
  } catch {
    return undefined;
  }
}

/** Whether `inner` is `outer` or lies below it. Both are absolute and normalised, on Windows with either slash. */
export function contains(outer: string, inner: string): boolean {
  const [folder, entry] = [withSlashes(outer), withSlashes(inner)];
  return (
    entry.startsWith(folder) && (entry.length === folder.length || folder.endsWith("/") || entry[folder.length] === "/")
  );
}

/** Undefined for whatever cannot be reached, such as a path that leads through a file. */
function statOf(absolute: string | Buffer): Stats | undefined {
  try {
    return statSync(absolute, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

export const isDirectory = (absolute: string): boolean => statOf(absolute)?.isDirectory() ?? false;
export const isFile = (absolute: string | Buffer): boolean => statOf(absolute)?.isFile() ?? false;

/** Another program's own file, as UTF-8 with no BOM. Empty if it is missing, unreadable or no regular file. */
export function textOrEmpty(absolute: string | Buffer): string {
  try {
    return isFile(absolute) ? readFileSync(absolute, "utf8").replace(/^\uFEFF/, "") : "";
  } catch {
    return "";
  }
}

/** Undefined if the file is missing or cannot be read. */
export function bytesIfReadable(absolute: string): Buffer | undefined {
  try {
    return readFileSync(absolute);
  } catch {
    return undefined;
  }
}

/** Empty for a folder that is missing or cannot be read. */
export function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}

export const namesIn = (folder: string): string[] => entriesOf(folder).map(({ name }) => name);

export const withSlashes = (native: string): string => native.replaceAll(path.sep, "/");

/** Not `posix.resolve`, which takes `C:/a` for a relative path. */
export const resolveWithSlashes = (...parts: string[]): string => withSlashes(path.resolve(...parts));

/** The part of `inner` below `outer`, with `/`. Empty when they are the same. */
export function below(outer: string, inner: string): string {
  return withSlashes(inner.slice(outer.length + (withSlashes(outer).endsWith("/") ? 0 : 1)));
}

/** `absolute` and each folder above it, innermost first. */
export function* ancestors(absolute: string): Generator<string> {
  for (let at = absolute; ; at = path.dirname(at)) {
    yield at;
    if (at === path.dirname(at)) return;
  }
}

/** The top of the git work tree around a folder. */
export const repositoryTop = (folder: string): string | undefined =>
  [...ancestors(folder)].find((each) => existsSync(path.join(each, ".git")));

export function placeAt(cwd: string): Place {
  return {
    cwd,
    resolve: (given) => resolvePath(cwd, given),
    display(given) {
      const absolute = path.resolve(cwd, given);
      // A root may be reached through a symlink, and then only the real spelling lies below it.
      const inside = contains(cwd, absolute) ? absolute : linkLocation(absolute);
      if (!contains(cwd, inside)) return withSlashes(absolute);
      const relative = below(cwd, inside) || ".";
      return /^~(\/|$)/.test(relative) ? `./${relative}` : relative;
    },
  };
}
