import { existsSync } from "node:fs";
import path from "node:path";
import type { ToolDescription } from "@devtools-kit/core";
import { entriesOf, isFile, shorten } from "@devtools-kit/core/doors";
import { asFlag, usageError } from "./argv.js";

type Arguments = Record<string, unknown>;

/** The search for a file's namesake must not make a call slow. */
const MAX_ENTRIES_SEEN = 20_000;

/** Words fill the arguments that are not given yet, in their order. A list of strings takes all the rest. */
export function fromPositionals(
  tool: ToolDescription,
  words: string[],
  given: Arguments,
  directory: string,
): Arguments {
  const { paths, orFile = {}, phrase } = tool.commandLine ?? {};
  const at = (word: string) => path.resolve(directory, word);
  const rest = [...words];
  const placed: Arguments = {};
  const isGiven = (name: string) =>
    [name, orFile[name], name === "path" && "file_path"].some((each) => each && (each in given || each in placed));
  if (phrase && !isGiven(Object.keys(tool.parameters.properties)[0] ?? "") && hasLostQuotes(words)) {
    throw noPlaceError(tool, words[1]);
  }
  for (const [name, schema] of Object.entries(tool.parameters.properties)) {
    const [word] = rest;
    if (word === undefined) break;
    const named = typeof given.path === "string" ? [given.path] : [];
    if (paths && name === "path" && areSeveralPaths([...named, ...rest], at, "include" in given)) {
      placed[paths] = rest.splice(0);
    } else if (!isGiven(name)) {
      if (name.endsWith("_hash") && !/^[\da-f]{6,}$/i.test(word)) throw noPlaceError(tool, word);
      const taken = rest.splice(0, schema.items?.type === "string" ? rest.length : 1);
      // A lone word is not wrapped, since it may be a whole list as JSON.
      placed[(isFile(at(word)) && orFile[name]) || name] = taken.length === 1 ? word : taken;
    }
  }
  if (rest.length > 0) throw noPlaceError(tool, rest[0]);
  return placed;
}

function noPlaceError({ name }: ToolDescription, word = "") {
  const message = `${name} has no place for ${JSON.stringify(shorten(word, 60))}.`;
  return usageError(
    message,
    `Quote text that holds spaces, or name the argument by its flag. See devtools help ${name}.`,
  );
}

/** `sleep 5` is one command, while in `make 60000` the number is a time-out. */
function hasLostQuotes([first = "", ...others]: string[]): boolean {
  return others.length > 0 && !/\s/.test(first) && !/^\d{3,}$/.test(others[0] ?? "");
}

/** Whether the second word is one more path, as grep has it, and not the glob that follows `path`. */
function areSeveralPaths(
  [first, second, ...others]: string[],
  at: (word: string) => string,
  hasGlob: boolean,
): boolean {
  if (first === undefined || second === undefined) return false;
  if (!existsSync(at(second))) return hasGlob || (isFile(at(first)) && !/[*?[{!]/.test(second));
  if (hasGlob || isFile(at(first)) || others.some((word) => existsSync(at(word)))) return true;
  // As a path it would add nothing.
  if (at(second).startsWith(path.join(at(first), path.sep))) return false;
  if (!isFile(at(second)) || second.includes("/") || !holdsFileNamed(at(first), second)) return true;
  const note = `${second} was taken for ${asFlag("include")}, since ${first} has such a file. To search both, write ./${second}.`;
  process.stderr.write(`${note}\n`);
  return false;
}

function holdsFileNamed(top: string, name: string): boolean {
  const folders = [top];
  let seen = 0;
  for (const folder of folders) {
    for (const entry of entriesOf(folder)) {
      if (entry.isDirectory() && !/^(\.git|node_modules)$/.test(entry.name))
        folders.push(path.join(folder, entry.name));
      else if (entry.name === name) return true;
      if (++seen > MAX_ENTRIES_SEEN) return false;
    }
  }
  return false;
}
