import { homedir } from "node:os";
import path from "node:path";
import { readGit } from "./git-dangers.js";
import { type NamedPath, type Use, usedAs } from "./named-path.js";
import { type Options, readOptions } from "./options.js";
import type { Argument } from "./words.js";

/** Options whose value is no operand: a text, a name, or a file that is judged on its own. */
const VALUED =
  "-m -b -B -c -e -S -G -o --message --grep --author --format --pretty --exclude --output --depth --branch";

const SHOWS_CONTENTS = /^(show|diff|blame|annotate|cat-file|grep|log|add|apply|am|hash-object)$/;

/** Which operand is the folder that the verb makes. */
const MADE_FOLDER = new Map([
  ["clone", 1],
  ["init", 0],
  ["worktree", 1],
]);

/** Settings that make git run a program later, perhaps for the user. */
const NAMES_A_PROGRAM =
  /^(alias|filter|credential|include|includeif|pager)\.|\.(hookspath|fsmonitor|sshcommand|editor|pager|external|textconv|command|cmd|driver|program)$/i;

/** The paths that git's arguments name. */
export function gitPaths(args: Argument[]): NamedPath[] {
  const { verb, args: rest, directories, cwd } = readGit(args, ".");
  if (verb === "config") return [...usedAs("look", directories), ...usedAs("write", changedSettings(rest))];
  const options = readOptions(rest, VALUED);
  const base = path.relative(".", cwd);
  const files = options.operands.slice(verb === "grep" && !options.has("-e") ? 1 : 0).map((each) => {
    // As in `git show HEAD:.env`.
    const value = SHOWS_CONTENTS.test(verb) ? each.value.replace(/^[^:/]*:(?!\/)/, "") : each.value;
    return {
      ...each,
      value: base && !path.isAbsolute(value) ? path.join(directories[0]?.value ?? base, value) : value,
    };
  });
  const madeAt = MADE_FOLDER.get(verb);
  const made = madeAt === undefined ? [] : files.splice(madeAt, 1);
  return [
    ...usedAs("look", directories),
    ...usedAs("write", [...made, ...options.values("--output")]),
    ...usedAs(useOf(verb, options), files),
  ];
}

function useOf(verb: string, options: Options): Use {
  if (verb === "rm" && !options.has("--cached", "-n", "--dry-run")) return "delete";
  if (verb === "mv") return "move";
  return SHOWS_CONTENTS.test(verb) ? "guess" : "look";
}

/** The file that `git config` changes. An ordinary setting of the repository's own is only git state. */
function changedSettings(args: Argument[]): Argument[] {
  const options = readOptions(args, "-f --file --type --default");
  const words = options.operands.map(({ value }) => value);
  if (words[0] === "get" || options.has("--get-all", "--get-regexp", "--get-urlmatch")) return [];
  if (words.length < 2 && !options.has("--unset-all", "--remove-section")) return [];
  if (options.has("--global")) return [{ value: path.join(homedir(), ".gitconfig") }];
  if (options.has("--system")) return [{ value: "/etc/gitconfig" }];
  const key = (words[0] === "set" ? words[1] : words[0]) ?? "";
  const [named] = options.values("-f", "--file");
  if (named) return [named];
  return NAMES_A_PROGRAM.test(key) ? [{ value: ".git/config" }] : [];
}
