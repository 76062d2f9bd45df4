import { existsSync } from "node:fs";
import path from "node:path";
import { type Options, readOptions } from "./options.js";
import { type Argument, isKnown, UNKNOWN } from "./words.js";

const WORK = "discards uncommitted work";
const HISTORY = "discards commits that may exist nowhere else";

export const GIT_VALUED_OPTIONS = "-C -c --git-dir --work-tree --namespace";

export interface GitCommand {
  verb: string;
  args: Argument[];
  /** From `-C`, `--git-dir` and `--work-tree`. */
  directories: Argument[];
  cwd: string;
  config: string[];
}

export function readGit(args: Argument[], cwd: string): GitCommand {
  const options = readOptions(args, GIT_VALUED_OPTIONS, true);
  const [verb, ...rest] = options.operands;
  return {
    verb: verb?.value ?? "",
    args: rest,
    directories: options.values("-C", "--git-dir", "--work-tree"),
    cwd: path.resolve(
      cwd,
      ...options
        .values("-C")
        .map(({ value }) => value)
        .filter(isKnown),
    ),
    config: options.values("-c").map(({ value }) => value),
  };
}

type Rule = (options: Options, first: string, cwd: string) => string | false | undefined;

const forced = (options: Options) => options.has("-f", "--force");
const rehearsal = (options: Options) => options.has("-n", "--dry-run");

const RULES: Record<string, Rule> = {
  reset: (options) => options.has("--hard", "--merge") && WORK,
  clean: (options) => !rehearsal(options) && "deletes untracked files",
  checkout: (options, first, cwd) => {
    if (forced(options) || namesFiles(options, cwd)) return WORK;
    if (options.has("-B")) return HISTORY;
    return (
      first === UNKNOWN &&
      !options.has("-b", "--detach", "--orphan") &&
      "may name files, and discard their uncommitted work"
    );
  },
  restore: (options) => (!options.has("-S", "--staged") || options.has("-W", "--worktree")) && WORK,
  switch: (options) =>
    options.has("-f", "--force", "--discard-changes") ? WORK : options.has("-C", "--force-create") && HISTORY,
  rm: (options) => !options.has("--cached") && !rehearsal(options) && (forced(options) || options.has("-r")) && WORK,
  stash: (_, first) => (first === "drop" || first === "clear") && "discards stashed work",
  branch: (options) => options.has("-D", "-M", "-C", "-f", "--force") && HISTORY,
  tag: (options) => options.has("-d", "--delete", "-f", "--force") && "discards a tag",
  push: (options) =>
    !rehearsal(options) &&
    (options.has("-f", "-d", "--force", "--force-with-lease", "--delete", "--mirror", "--prune") ||
      options.operands.some(({ value }) => /^[+:]./.test(value))) &&
    "overwrites or deletes what is on the remote",
  reflog: (_, first) => (first === "expire" || first === "delete" || first === "drop") && HISTORY,
  gc: (options) => options.values("--prune").length > 0 && HISTORY,
  prune: (options) => !rehearsal(options) && HISTORY,
  "update-ref": () => HISTORY,
  "filter-branch": () => "rewrites history",
  "filter-repo": () => "rewrites history",
  worktree: (options, first) => first === "remove" && forced(options) && WORK,
  submodule: (options) => forced(options) && WORK,
  "read-tree": (options) => options.has("--reset") && WORK,
  "checkout-index": (options) => forced(options) && WORK,
};

/** Why a git command is destructive, if it is. */
export function gitDanger({ verb, args, cwd, config }: GitCommand): string | undefined {
  if (!isKnown(verb) || config.some((setting) => setting.startsWith(`alias.${verb}=`)))
    return "runs a git command that cannot be listed beforehand";
  const options = readOptions(args, valuedOptionsOf(verb));
  if (options.has("--help") || !Object.hasOwn(RULES, verb)) return undefined;
  return RULES[verb]?.(options, options.operands[0]?.value ?? "", cwd) || undefined;
}

function valuedOptionsOf(verb: string): string {
  if (verb === "restore") return "-s --source";
  return verb === "tag" || verb === "stash" ? "-m" : "-b -B -c -e -o --orphan --exclude";
}

/** `git checkout x` switches branch or overwrites a file, depending on what x is. */
function namesFiles(options: Options, cwd: string): boolean {
  const { operands, separator } = options;
  if (separator !== undefined) return operands.length > separator;
  if (options.has("-b", "-B", "--orphan")) return false;
  if (operands.length > 1 || options.has("--ours", "--theirs", "-p", "--patch")) return true;
  const looksLikeFile = (value: string) => /^[.:]|\*|\.[a-z]{1,4}$/.test(value) && !/\d\.x$/.test(value);
  return operands.some(({ value }) => isKnown(value) && (looksLikeFile(value) || existsSync(path.resolve(cwd, value))));
}
