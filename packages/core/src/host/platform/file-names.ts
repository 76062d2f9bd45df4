import { lstatSync, readdirSync, realpathSync } from "node:fs";
import path from "node:path";
import { namesIn } from "../paths.js";
import { IS_LINUX, IS_WINDOWS } from "./system.js";

/** A program's file name: `rg` is `rg.exe` on Windows. */
export const executableName = (name: string): string => (IS_WINDOWS ? `${name}.exe` : name);

/** How npm packages that carry a binary name this platform, such as `linux-x64`. */
export const binaryPackageSuffix = (): string => `${process.platform}-${process.arch}`;

/** Equal for names that a disk which ignores letter case takes for one. */
export const foldCase = (name: string): string => name.normalize("NFC").toLowerCase();

function identityOf(file: string): string | undefined {
  try {
    const stats = lstatSync(file, { bigint: true, throwIfNoEntry: false });
    return stats && `${stats.dev}:${stats.ino}`;
  } catch {
    return undefined;
  }
}

function answersToOtherCase(file: string): boolean {
  const name = path.basename(file);
  // One letter, and from ASCII if there is one: disks differ on the rest, and NTFS does not take SS for ß.
  const letter = /[a-z]/i.test(name) ? /[a-z]/i : /\p{Cased}/u;
  const other = name.replace(letter, (it) => (it === it.toLowerCase() ? it.toUpperCase() : it.toLowerCase()));
  const twin = other !== name && identityOf(path.join(path.dirname(file), other));
  return Boolean(twin) && twin === identityOf(file);
}

/** Whether `A` and `a` are one name at this path, which need not exist. Linux has such disks too, as under WSL. */
export function ignoresCase(file: string): boolean {
  for (let at = file; at !== path.dirname(at); at = path.dirname(at)) {
    if (!/[a-z]/i.test(path.basename(at)) || !identityOf(at)) continue;
    if (answersToOtherCase(at)) return true;
    // The folder may be where another disk is mounted, as in a container on macOS. Only a name within it can tell.
    const within = at !== file && namesIn(at).find((name) => /[a-z]/i.test(name));
    return within ? answersToOtherCase(path.join(at, within)) : false;
  }
  return !IS_LINUX;
}

/** A path with its last name as its folder lists it: `readme.md` and `README~1.MD` may both be `README.md`. */
export function withListedName(file: string): string {
  const [folder, name] = [path.dirname(file), path.basename(file)];
  try {
    if (IS_LINUX && !answersToOtherCase(file)) return file;
    // Linux's realpath keeps the caller's spelling, and every system's would follow a link.
    if (!IS_LINUX && !lstatSync(file).isSymbolicLink())
      return path.join(folder, path.basename(realpathSync.native(file)));
    const names = readdirSync(folder);
    if (names.includes(name)) return file;
    const identity = identityOf(file);
    const listed =
      names.find((each) => foldCase(each) === foldCase(name)) ??
      names.find((each) => identityOf(path.join(folder, each)) === identity);
    return path.join(folder, listed ?? name);
  } catch {
    return file;
  }
}

/** The entry that the disk finds at this path, if it is listed under another name. */
export function twinOf(file: string): string | undefined {
  const listed = withListedName(file);
  // Some disks store each name decomposed, whichever way it was written.
  return listed.normalize("NFC") === file.normalize("NFC") ? undefined : listed;
}
