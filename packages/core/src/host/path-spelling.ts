// Paths as models and people spell them: pasted from a link, a mention, a log line or another system.
import { lstatSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { ToolError } from "../contract/errors.js";
import type { Place } from "../contract/tool.js";
import { ancestors, contains, isDirectory, namesIn } from "./paths.js";
import { fromGitBash, isNetworkPath } from "./platform/windows-paths.js";

export interface Spelling {
  path: string;
  /** From a suffix such as `:10-20`. */
  lines?: { first: number; last?: number };
}

/** No system has a longer path, so nothing is gained by trying other spellings. */
const MAX_PATH_LENGTH = 4096;

/** `:10`, `:10:5`, `:10-20`, `#L10-L20` and `(10,5)`. */
const LINE_SUFFIX = /(?::(\d+)(?:-(\d+)|:\d+)?:?|#L(\d+)(?:-L?(\d+))?|\((\d+),\d+\))$/;

const trimmed = (given: string) => given.replace(/^[\s\u200b]+|[\s\u200b]+$/g, "");
const unquoted = (given: string) => (/^(["'`])(.+)\1$/s.exec(given) ?? /^(\*\*)(\w[^*]*)\1$/.exec(given))?.[2] ?? given;
const withoutShellEscapes = (given: string) => given.replace(/\\([ ()[\]&'$])/g, "$1");
const withForwardSlashes = (given: string) => given.replace(/\\+/g, "/");

function fromUrl(given: string): string {
  if (!/^file:\//i.test(given)) return given;
  try {
    // A # is part of the name, or starts a line suffix.
    return fileURLToPath(given.replaceAll("#", "%23").replaceAll("?", "%3F"));
  } catch {
    // `file://src/a.ts`, whose first folder has been read as a host.
    return given.replace(/^file:\/\//i, "");
  }
}

/**
 * The path that `given` means. A file of exactly that name always wins; then one that is named with less and less
 * decoration. If there is none and the caller `creates`, it is the name without what can only be decoration.
 *
 *     "@src/a.ts:10-20"   src/a.ts, lines 10 to 20
 *     "src\\new.ts\n"     src/new.ts
 */
export function respell(given: string, place: Place, { creates }: { creates: boolean }): Spelling {
  if (given.length > MAX_PATH_LENGTH) return { path: given };
  const bare = fromGitBash(fromUrl(unquoted(trimmed(given))));
  if (isNetworkPath(place.resolve(bare)) && !isNetworkPath(place.cwd)) return { path: given };
  if (exists(place.resolve(given))) return { path: given };
  const forms = [bare, unquoted(bare.replace(/^@/, ""))].flatMap((form) => [
    form,
    withoutShellEscapes(form),
    withForwardSlashes(form),
  ]);
  const spellings = [...new Set([given, trimmed(given), ...forms])].filter(Boolean);
  for (const spelling of [...spellings.map((path): Spelling => ({ path })), ...spellings.flatMap(withLines)]) {
    const real = withStoredNames(spelling.path, place);
    if (exists(place.resolve(real))) return { ...spelling, path: real };
  }
  return { path: creates && bare ? withStoredNames(newName(bare, place), place) : given };
}

function withLines(spelling: string): Spelling[] {
  const found = LINE_SUFFIX.exec(spelling);
  if (!found || found.index === 0) return [];
  const [first = 1, last] = found.slice(1).filter(Boolean).map(Number);
  return [{ path: spelling.slice(0, found.index), lines: { first, last } }];
}

/** A name that starts with `./` keeps its backslashes and its `@`. */
function newName(bare: string, place: Place): string {
  if (bare.startsWith("./")) return bare;
  const name = withForwardSlashes(bare.includes("/") ? withoutShellEscapes(bare) : bare.replaceAll("\\ ", " "));
  const [top = "", below] = name.split("/");
  if (!top.startsWith("@") || name === "@" || exists(place.resolve(top))) return name;
  // `@types/` and `@modal/` are real folders' names, so the sign goes only before a file or a folder that is there.
  if (top === "@") return contains(place.resolve("."), place.resolve(name.slice(1))) ? name.slice(1) : name;
  return below === undefined || isDirectory(place.resolve(top.slice(1))) ? name.slice(1) : name;
}

const NO_NEW_NAME: [RegExp, string][] = [
  [new RegExp(`\\.[a-z]\\w*${LINE_SUFFIX.source}`, "i"), "names lines of a file that does not exist"],
  [/^[a-z]:\//i, "starts with a Windows drive"],
  [/^@\//, "starts with an import alias"],
  [/^\$\{?(HOME|PWD)\}?\//, "starts with a shell variable, which is not expanded"],
];

/** Refuses to make a file under a name that nobody means as it is, such as `new.ts:12`. */
export function refuseStrayName(name: string, place: Place): void {
  const flaw = NO_NEW_NAME.find(([pattern]) => pattern.test(name))?.[1];
  if (!flaw || name.startsWith("./") || exists(place.resolve(name))) return;
  const [top = ""] = name.split("/");
  if (!LINE_SUFFIX.test(name) && (path.isAbsolute(name) || exists(place.resolve(top)))) return;
  const hint = "Send the file's own path. If this is really its name, start it with ./";
  throw new ToolError("invalid_arguments", `${name} ${flaw}. Nothing was changed.`, hint);
}

/** Replaces each name that is not there by the one entry that looks the same, as far as there is one. */
function withStoredNames(given: string, place: Place): string {
  const absolute = place.resolve(given);
  let folder = [...ancestors(absolute)].find(exists) ?? absolute;
  const missing = path.relative(folder, absolute).split(path.sep).filter(Boolean);
  for (const name of missing) {
    const key = appearance(name);
    const names = namesIn(folder);
    const alike = names.includes(name) ? [name] : names.filter((each) => appearance(each) === key);
    if (alike.length > 1) {
      const message = `${given} looks like several names, which differ only in their Unicode spelling.`;
      throw new ToolError("ambiguous_match", message, "Copy the name from list_dir.");
    }
    folder = path.join(folder, alike[0] ?? name);
  }
  return folder === absolute ? given : place.display(folder) + (given.endsWith("/") ? "/" : "");
}

/** Equal for names that a person cannot tell apart, such as a macOS screenshot's with its narrow space. */
const appearance = (name: string) =>
  name
    .normalize("NFC")
    .replace(/[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g, "")
    .replace(/\p{Zs}/gu, " ")
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[\u2010-\u2013\u2212]/g, "-");

/** A dangling link exists too. */
function exists(absolute: string): boolean {
  try {
    return lstatSync(absolute, { throwIfNoEntry: false }) !== undefined;
  } catch {
    return false;
  }
}

export const respeltWarning = (given: string, path: string) =>
  `The path ${JSON.stringify(given)} was taken for ${path}.`;
