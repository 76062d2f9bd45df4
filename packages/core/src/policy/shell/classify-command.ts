import { existsSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import path from "node:path";
import type { RunEffect } from "../../contract/effects.js";
import { ToolError } from "../../contract/errors.js";
import { MAX_COMMAND_BYTES } from "../../contract/limits.js";
import { formatBytes, shorten } from "../../contract/wording.js";
import { contains, linkLocation, realLocation } from "../../host/paths.js";
import { POSIX } from "../../host/platform/posix.js";
import { isSecret } from "../../host/secrets.js";
import type { Act } from "../act.js";
import { type ClassifyContext, classifyLocation } from "../classify-path.js";
import { analyse } from "./analyse.js";
import type { Findings, FoundCommand, FoundPath } from "./findings.js";
import { expandGlob } from "./globs.js";
import { withinTime } from "./time-box.js";
import { MAX_PATH_LENGTH, Scope, UNKNOWN } from "./words.js";

/** Each costs system calls. A command that names more is not judged path by path: it asks. */
const MAX_PATHS = 5000;
/** A deep path can cost a system call for each folder in it, and counts as several. */
const FOLDERS_PER_PATH = 10;

/** The parser is slow on contrived nesting, and a variable can repeat a long text any number of times. */
const ANALYSIS_LIMITS = { milliseconds: 500, findings: 20_000, characters: 8 * MAX_COMMAND_BYTES };
const HARMLESS_DEVICE = /^\/dev\/(null|zero|u?random|std(in|out|err)|tty|fd\/\d+|tcp\/.*)$/;

/** The acts in a piece of shell text: one for each command in it, and one for each path that they name. */
export function classifyCommand(
  { command, stdin, started }: RunEffect & { command: string },
  context: ClassifyContext,
): Act[] {
  if (Buffer.byteLength(command) > MAX_COMMAND_BYTES) {
    const message = `The command is over the limit of ${formatBytes(MAX_COMMAND_BYTES)}. Nothing was run.`;
    throw new ToolError("too_large", message, "Put long text in a file with file_write, and name the file.");
  }
  const whole = (started ? (stdin ?? "") : command).trim();
  const found = withinTime(ANALYSIS_LIMITS.milliseconds, () => analyse(command, startingScope(context), stdin));
  if (!found || isTooMuch(found)) {
    const act = commandAct({
      spellings: [whole],
      danger: "is too long to analyse (send it in parts)",
      unreadable: true,
    });
    return [{ ...act, unexamined: true }];
  }
  const isNew = ({ fromInput }: FoundCommand | FoundPath) => !started || fromInput;
  const commands = found.commands.filter(isNew);
  const { named, isComplete } = expandPaths(found.paths.filter(isNew));
  const acts = [...commands.map(commandAct), ...named.flatMap((each) => pathActs(each, context))];
  if (!isComplete) {
    acts.push(commandAct({ spellings: [whole], danger: "names too many paths to check", unreadable: true }));
  }
  // Scaffolding is excused only beside a real command: in mode `ask`, a lone `true` asks like anything else.
  if (commands.every(({ scaffolding }) => scaffolding)) {
    const plainInput: Act = { kind: "run", situation: "run", what: `send input to \`${shorten(command, 120)}\`` };
    acts.push(started ? plainInput : commandAct({ spellings: [whole] }));
  }
  return acts;
}

function isTooMuch({ commands, paths }: Findings): boolean {
  if (commands.length + paths.length > ANALYSIS_LIMITS.findings) return true;
  const texts = [
    ...commands.map(({ spellings }) => spellings[0] ?? ""),
    ...paths.flatMap(({ cwd, value }) => [cwd, value]),
  ];
  return texts.reduce((sum, text) => sum + text.length, 0) > ANALYSIS_LIMITS.characters;
}

function startingScope({ place, settings }: ClassifyContext): Scope {
  const environment = settings.env ?? process.env;
  // A new shell has no previous folder, whatever the server's own shell had.
  return new Scope(place.cwd, (name) =>
    name !== "OLDPWD" && Object.hasOwn(environment, name) ? environment[name] : undefined,
  );
}

/** Each distinct path, with globs expanded, as far as `MAX_PATHS` goes. */
function expandPaths(paths: FoundPath[]): { named: FoundPath[]; isComplete: boolean } {
  const distinct = new Map(paths.map((each) => [`${each.use} ${each.cwd} ${each.value}`, each]));
  const named: FoundPath[] = [];
  let room = MAX_PATHS;
  for (const each of distinct.values()) {
    for (const value of expandGlob(each, each.cwd)) {
      // Text that is too long to be a path is never looked up.
      room -= value.length > MAX_PATH_LENGTH ? 1 : weightOf(`${each.cwd}/${value}`);
      if (room < 0) return { named, isComplete: false };
      named.push({ ...each, value });
    }
  }
  return { named, isComplete: true };
}

const weightOf = (file: string) => Math.ceil((file.split("/").length / FOLDERS_PER_PATH) ** 2);

function commandAct({ spellings, danger, scaffolding, unreadable }: FoundCommand): Act {
  const what = `run \`${shorten(spellings[0] ?? "", 120)}\`${danger ? `, which ${danger}` : ""}`;
  const harmless = scaffolding ? "read" : "run";
  return { kind: "run", situation: danger ? "destructive" : harmless, commands: spellings, unreadable, what };
}

function pathActs({ use, value, cwd, spellings: commands }: FoundPath, context: ClassifyContext): Act[] {
  if (value.startsWith(UNKNOWN) || value.length > MAX_PATH_LENGTH) {
    return use === "delete"
      ? [{ kind: "delete", situation: "delete", commands, what: "delete files that are known only when it runs" }]
      : [];
  }
  const spelt = path.resolve(cwd, value.replaceAll(UNKNOWN, "…"));
  if (HARMLESS_DEVICE.test(spelt) || (use === "guess" && !seemsAPath(value, spelt))) return [];

  const act = (kind: "read" | "write" | "delete", real: string): Act => {
    const roots = [...context.roots, ...tempFoldersFor(value, cwd, spelt, real, context.roots)];
    return { ...classifyLocation(kind, real, spelt, { ...context, roots }, { contents: use !== "look" }), commands };
  };
  if (use === "move") return [act("read", realLocation(spelt)), act("write", linkLocation(spelt))];
  if (use === "delete") return [act("delete", value.endsWith("/") ? realLocation(spelt) : linkLocation(spelt))];
  return [act(use === "write" ? "write" : "read", realLocation(spelt))];
}

/** `/api/users` and `a/b` are more likely a route and a pattern; `/etc/new.conf` and `../x` are paths. */
function seemsAPath(value: string, spelt: string): boolean {
  if (existsSync(spelt)) return value !== "/";
  if (/\s/.test(value)) return false;
  const [, top] = /^(\/[^/]+)\//.exec(value) ?? [];
  return (
    value.startsWith("../") ||
    (top !== undefined && existsSync(top)) ||
    (isSecret(value) && /^\.env|\//.test(value) && !value.includes("://"))
  );
}

/** The temp folder is no outside for a command that means it, as opposed to one that climbs out of a root into it. */
function tempFoldersFor(value: string, cwd: string, spelt: string, real: string, roots: readonly string[]): string[] {
  const inRoot = (file: string) => roots.some((root) => contains(root, file));
  if (inRoot(spelt) || (inRoot(cwd) && !path.isAbsolute(value))) return [];
  const home = realLocation(homedir());
  return [tmpdir(), POSIX.temp]
    .map((folder) => realLocation(folder))
    .filter((temp) => !(contains(temp, home) && contains(home, real)));
}
