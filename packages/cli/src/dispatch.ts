import { type Registry, ToolError } from "@devtools-kit/core";
import { didYouMean, VERSION } from "@devtools-kit/core/doors";
import { type FlagValues, type ParsedArgv, parseArgv, textOf, usageError } from "./argv.js";
import type { Command } from "./commands/command.js";
import { COMMANDS } from "./commands/table.js";
import { GLOBAL_FLAGS } from "./global-flags.js";
import { callInTerminal } from "./terminal/interactive.js";
import { printLine, printResult } from "./terminal/print.js";
import { acceptedFlags, toolArguments } from "./tool-arguments.js";

/** Makes a registry with the settings in these flags. */
export type OpenRegistry = (flags: FlagValues, options?: { oneShot?: boolean }) => Registry;

/**
 * Runs what the command line names, and gives the exit code. The line is read twice: only a tool's schema tells
 * `--dry-run --root x` from `--new-string --root`, and the settings on the line decide which tools there are.
 * `program` is the script to start as a session server, if it is not our own.
 */
export async function dispatch(argv: readonly string[], open: OpenRegistry, program?: string): Promise<number> {
  const firstPass = parseArgv(argv, GLOBAL_FLAGS, "skip");
  const [first, second] = firstPass.positionals;
  if (first === undefined) {
    const commandFlags = Object.values(COMMANDS).flatMap(({ flags = [] }) => flags);
    return printHelpOrVersion(undefined, parseArgv(argv, [...GLOBAL_FLAGS, ...commandFlags], "refuse").flags, open);
  }
  const command = Object.hasOwn(COMMANDS, first) ? COMMANDS[first] : undefined;
  if (command) return runCommand(first, command, argv, open);
  const tool = first === "call" ? second : first;
  if (tool !== undefined) return runTool(tool, argv, firstPass, open, program);
  if (wantsHelpOrVersion(firstPass.flags)) return printHelpOrVersion(undefined, firstPass.flags, open);
  throw usageError("call needs a tool's name.", `Write devtools call <tool> '{…}'.`);
}

const wantsHelpOrVersion = ({ help, version }: FlagValues) => help || version;

async function printHelpOrVersion(topic: string | undefined, flags: FlagValues, open: OpenRegistry): Promise<number> {
  if (flags.version) {
    printLine(VERSION);
    return 0;
  }
  const help = await import("./commands/help.js");
  return help.run({ registry: open(flags), flags, words: topic === undefined ? [] : [topic], commands: COMMANDS });
}

async function runCommand(name: string, command: Command, argv: readonly string[], open: OpenRegistry) {
  const { usage, choices } = command;
  const { flags, positionals } = parseArgv(argv, [...GLOBAL_FLAGS, ...(command.flags ?? [])], "refuse");
  if (wantsHelpOrVersion(flags)) return printHelpOrVersion(name, flags, open);
  const words = positionals.slice(1);
  const [word = ""] = words;
  if (words.length > (usage ? 1 : 0) && !usage.endsWith("…")) {
    throw usageError(`${name} has no place for "${words.at(-1)}".`, `See devtools help ${name}.`);
  }
  if (choices && !choices.includes(word)) {
    const hint = `${didYouMean(word, choices)}Write devtools ${name} ${usage}.`;
    throw usageError(`${name} takes one of ${choices.join(", ")}.`, hint);
  }
  command.prepare?.(flags);
  const registry = open(flags, { oneShot: false });
  return (await command.load()).run({ registry, flags, words, commands: COMMANDS });
}

async function runTool(
  name: string,
  argv: readonly string[],
  firstPass: ParsedArgv,
  open: OpenRegistry,
  program?: string,
): Promise<number> {
  const provisional = open(firstPass.flags);
  const tool = provisional.describe(name);
  if (!tool) {
    // In `Edit --replace-all --profile x`, the first reading took `--profile` for the switch's value.
    const profile = argv.find((_, at) => argv[at - 1] === "--profile");
    if (profile && !firstPass.flags.profile) {
      return runTool(name, argv, { ...firstPass, flags: { ...firstPass.flags, profile } }, open, program);
    }
    const command = didYouMean(name, Object.keys(COMMANDS));
    if (command) throw new ToolError("unknown_tool", `There is no tool or command ${name}.`, command.trim());
    return printResult(await provisional.call(name), argv.includes("--json"));
  }
  const { flags, positionals } = parseArgv(argv, [...GLOBAL_FLAGS, ...acceptedFlags(tool)], "refuse");
  if (wantsHelpOrVersion(flags)) return printHelpOrVersion(name, flags, open);
  const viaCall = positionals[0] === "call";
  const [named, ...words] = positionals.slice(viaCall ? 1 : 0);
  // The first reading took the tool's name for a switch's value, and a later word for the name.
  if (named !== name) throw usageError("A tool's flags go after its name.", `Write devtools ${named} first.`);

  const registry = haveSameSettings(flags, firstPass.flags) ? provisional : open(flags);
  const args = await toolArguments(tool, { flags, positionals: words }, viaCall, registry.roots);
  const session = textOf(flags.session) ?? process.env.DEVTOOLS_SESSION;
  if (!session) return callInTerminal(registry, name, args, flags);
  const { lastingSession } = await import("./sessions/lasting-session.js");
  return callInTerminal(await lastingSession(registry, session, program), name, args, flags);
}

const haveSameSettings = (a: FlagValues, b: FlagValues) =>
  GLOBAL_FLAGS.every(({ name }) => name === "json" || String(a[name]) === String(b[name]));
