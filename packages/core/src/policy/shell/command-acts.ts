import { existsSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import path from "node:path";
import type { RunEffect } from "../../contract/effects.js";
import { MAX_COMMAND_BYTES } from "../../contract/limits.js";
import { shorten } from "../../contract/wording.js";
import { contains, linkLocation, realLocation } from "../../host/paths.js";
import { POSIX } from "../../host/platform/posix.js";
import { commandName } from "../../host/platform/program-files.js";
import { pathInShell } from "../../host/platform/windows-paths.js";
import { shellQuote } from "../../host/process/quote.js";
import { isSecret } from "../../host/secrets.js";
import type { Act } from "../act.js";
import { type ClassifyContext, classifyLocation, isNetworkPathOutside } from "../classify-path.js";
import { analyse } from "./analyse.js";
import { expandGlob } from "./globs.js";
import type { FoundCommand, FoundPath, ScriptAnalysis } from "./script-analysis.js";
import { isKnown, MAX_PATH_LENGTH, Scope, UNKNOWN } from "./words.js";

/** Each costs system calls. A command that names more is not judged path by path: it asks. */
const MAX_PATHS = 5000;
/** A deep path can cost a system call for each folder in it, and counts as several. */
const FOLDERS_PER_PATH = 10;

/** The gate judges every act on the main thread, and a variable can repeat a long text any number of times. */
const MAX_FOUND = 20_000;
const MAX_FOUND_CHARACTERS = 8 * MAX_COMMAND_BYTES;

const HARMLESS_DEVICE = /^\/dev\/(null|zero|u?random|std(in|out|err)|tty|fd\/\d+|tcp\/.*)$/;

export type ShellEffect = RunEffect & { command: string };

/** The acts in a piece of shell text: one for each command in it, and one for each path that they name. */
export function commandActs(effect: ShellEffect, context: ClassifyContext): Act[] {
  if (effect.shell) return foreignActs(effect, context);
  const { command, stdin, started } = effect;
  const whole = wholeText(effect);
  const found = analyse(command, startingScope(context), stdin);
  if (isTooMuch(found)) return [unexaminedAct(effect)];
  const isNew = ({ fromInput }: FoundCommand | FoundPath) => !started || fromInput;
  const commands = found.commands.filter(isNew);
  const { named, isComplete } = expandPaths(withPickedAsRead(found.paths.filter(isNew)), context);
  const acts = [...commands.map(commandAct), ...named.flatMap((each) => pathActs(each, context))];
  if (effect.danger) acts.push(commandAct({ spellings: [whole], danger: effect.danger }));
  if (!isComplete) {
    acts.push(commandAct({ spellings: [whole], danger: "names too many paths to check", unreadable: true }));
  }
  // A setup command such as `cd` is free only beside a real one: in mode `ask`, a lone `true` asks like anything else.
  if (commands.every(({ setupOnly }) => setupOnly)) {
    const plainInput: Act = { kind: "run", situation: "run", what: `send input to \`${shorten(command, 120)}\`` };
    acts.push(started ? plainInput : commandAct({ spellings: [whole] }));
  }
  return changesNoFile(found) ? acts.map((act) => ({ ...act, readOnly: true })) : acts;
}

/** The text is not understood. It is only cut into likely commands and paths, for deny rules to see. */
function foreignActs(effect: ShellEffect, context: ClassifyContext): Act[] {
  const { command, stdin, started, shell } = effect;
  const whole = stdin && !started ? `${command.trim()} <<< ${shellQuote([stdin])}` : wholeText(effect);
  const wordsOf = (text: string) => text.match(/(?<=")[^"]+(?=")|(?<=')[^']+(?=')|[^\s"'<>=,]+/g) ?? [];
  const parts = whole.split(/[&|;(){}\r\n]+/).map(wordsOf);
  const plain = parts.flatMap(([program, ...args]) => (program ? [commandName(program), ...args].join(" ") : []));
  const spellings = [whole, ...plain];
  const danger = `is for ${shell} and cannot be analysed`;
  const files = [...new Set(parts.flatMap(([, ...args]) => args))].slice(0, MAX_PATHS);
  return [
    { ...commandAct({ spellings, danger, unreadable: true }), foreign: true },
    ...files.flatMap((value) => pathActs({ use: "guess", value, cwd: context.place.cwd, spellings }, context)),
  ];
}

function withPickedAsRead(paths: FoundPath[]): FoundPath[] {
  const reader = paths.find(({ use, value }) => /^(read|guess|move)$/.test(use) && !isKnown(value));
  return paths.flatMap((each) => (each.use !== "pick" ? each : reader ? { ...each, use: "read" } : []));
}

function changesNoFile({ commands, paths, wrapperMayWrite }: ScriptAnalysis): boolean {
  const changes = ({ use, value }: FoundPath) => /^(write|delete|move)$/.test(use) && !HARMLESS_DEVICE.test(value);
  return !wrapperMayWrite && commands.every(({ readOnly }) => readOnly) && !paths.some(changes);
}

/** Stands for a command whose analysis was given up. */
export function unexaminedAct(effect: ShellEffect): Act {
  const danger = "is too long to analyse (send it in parts)";
  return { ...commandAct({ spellings: [wholeText(effect)], danger, unreadable: true }), unexamined: true };
}

const wholeText = ({ command, stdin = "", started }: ShellEffect) => (started ? stdin : command).trim();

function isTooMuch({ commands, paths }: ScriptAnalysis): boolean {
  if (commands.length + paths.length > MAX_FOUND) return true;
  const texts = [
    ...commands.map(({ spellings }) => spellings[0] ?? ""),
    ...paths.flatMap(({ cwd, value }) => [cwd, value]),
  ];
  return texts.reduce((sum, text) => sum + text.length, 0) > MAX_FOUND_CHARACTERS;
}

function startingScope({ place, settings }: ClassifyContext): Scope {
  const environment = settings.env ?? process.env;
  // A new shell has no previous folder, whatever the server's own shell had.
  return new Scope(place.cwd, (name) =>
    name !== "OLDPWD" && Object.hasOwn(environment, name) ? environment[name] : undefined,
  );
}

/** Each distinct path, with globs expanded, as far as `MAX_PATHS` goes. */
function expandPaths(paths: FoundPath[], { roots }: ClassifyContext): { named: FoundPath[]; isComplete: boolean } {
  // All the unknown files that one command deletes make the same act.
  const keyOf = ({ use, cwd, value, spellings }: FoundPath) =>
    use === "delete" && value.startsWith(UNKNOWN) ? spellings : `${use} ${cwd} ${value}`;
  const distinct = new Map(paths.map((each) => [keyOf(each), each]));
  const named: FoundPath[] = [];
  let room = MAX_PATHS;
  for (const each of distinct.values()) {
    const isRemote = isNetworkPathOutside(pathInShell(each.cwd, each.value), roots);
    for (const value of isRemote ? [each.value] : expandGlob(each, each.cwd)) {
      // Text that is too long to be a path is never looked up.
      room -= value.length > MAX_PATH_LENGTH ? 1 : weightOf(`${each.cwd}/${value}`);
      if (room < 0) return { named, isComplete: false };
      named.push({ ...each, value });
    }
  }
  return { named, isComplete: true };
}

const weightOf = (file: string) => Math.ceil((file.split(/[\\/]/).length / FOLDERS_PER_PATH) ** 2);

function commandAct({ spellings, danger, setupOnly, unreadable }: FoundCommand): Act {
  const what = `run \`${shorten(spellings[0] ?? "", 120)}\`${danger ? `, which ${danger}` : ""}`;
  const harmless = setupOnly ? "read" : "run";
  return { kind: "run", situation: danger ? "destructive" : harmless, commands: spellings, unreadable, what };
}

function pathActs({ use, value, cwd, spellings: commands }: FoundPath, context: ClassifyContext): Act[] {
  if (value.startsWith(UNKNOWN) || value.length > MAX_PATH_LENGTH) {
    return use === "delete"
      ? [{ kind: "delete", situation: "delete", commands, what: "delete files that are known only when it runs" }]
      : [];
  }
  const written = pathInShell(cwd, value.replaceAll(UNKNOWN, "…"));
  const isDevice = [written, path.posix.normalize(value)].some((each) => HARMLESS_DEVICE.test(each));
  if (!isDevice && isNetworkPathOutside(written, context.roots)) {
    // It may be another name for any file here, so every rule on paths applies.
    const act = commandAct({ spellings: commands, danger: "names a network path", unreadable: true });
    // `// a/b` is a comment that is searched for.
    return use === "guess" && /^\/\/\s/.test(value) ? [] : [{ ...act, unexamined: true }];
  }
  if (isDevice || (use === "guess" && !seemsAPath(value, written))) return [];

  const act = (kind: "read" | "write" | "delete", real: string): Act => {
    const roots = [...context.roots, ...tempFoldersFor(value, cwd, written, real, context.roots)];
    return { ...classifyLocation(kind, real, written, { ...context, roots }, { contents: use !== "look" }), commands };
  };
  if (use === "move") return [act("read", realLocation(written)), act("write", linkLocation(written))];
  if (use === "delete") return [act("delete", value.endsWith("/") ? realLocation(written) : linkLocation(written))];
  if (use === "guess") return [{ ...act("read", realLocation(written)), guessed: true }];
  return [act(use === "write" ? "write" : "read", realLocation(written))];
}

/** `/api/users` and `a/b` are more likely a route and a pattern; `/etc/new.conf` and `../x` are paths. */
function seemsAPath(value: string, written: string): boolean {
  if (existsSync(written)) return value !== "/";
  if (/\s/.test(value)) return false;
  const [, top] = /^(\/[^/]+)\//.exec(value) ?? [];
  return (
    value.startsWith("../") ||
    (top !== undefined && existsSync(pathInShell(written, top))) ||
    (isSecret(value) && /^\.env|\//.test(value) && !value.includes("://"))
  );
}

/** The temp folder counts as a root for a command that names it, but not for one that reaches it by `..` or a symlink. */
function tempFoldersFor(value: string, cwd: string, written: string, real: string, roots: readonly string[]): string[] {
  const inRoot = (file: string) => roots.some((root) => contains(root, file));
  if (inRoot(written) || (inRoot(cwd) && !path.isAbsolute(value))) return [];
  const home = realLocation(homedir());
  return [tmpdir(), pathInShell(cwd, POSIX.temp)]
    .map((folder) => realLocation(folder))
    .filter((temp) => !(contains(temp, home) && contains(home, real)));
}
