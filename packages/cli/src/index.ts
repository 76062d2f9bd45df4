import { type BaseTool, createRegistry, type Registry, ToolError } from "@devtools-kit/core";
import { didYouMean, failure, refuseSelfApproval, systemCode, VERSION } from "@devtools-kit/core/doors";
import { type FlagValues, type ParsedArgv, parseArgv, usageError } from "./argv.js";
import { COMMANDS, type Command } from "./commands/table.js";
import { GLOBAL_FLAGS, settingsFrom } from "./global-flags.js";
import { attend } from "./terminal/attend.js";
import { printLine, printResult } from "./terminal/print.js";
import { acceptedFlags, toolArguments } from "./tool-arguments.js";

export interface CliOptions {
  /** Tools of your own, offered beside the built-in ones by every command. */
  tools?: BaseTool<never>[];
}

/** Runs the `devtools` command on `argv` (without `node` and the script), and sets `process.exitCode`. */
export async function main(argv: readonly string[], { tools = [] }: CliOptions = {}): Promise<void> {
  // `devtools … | head` closes the pipe early, which is no failure.
  process.stdout.on("error", (error) => {
    if (systemCode(error) !== "EPIPE") throw error;
  });
  const opened: Registry[] = [];
  const open = (flags: FlagValues, oneShot = true) => {
    if (flags.yes) refuseSelfApproval();
    const registry = createRegistry({
      ...settingsFrom(flags),
      door: "cli",
      oneShot,
      approve: flags.yes ? () => true : undefined,
    });
    opened.push(registry);
    for (const tool of tools) registry.register(tool);
    registry.checkToolNames();
    return registry;
  };
  try {
    process.exitCode = await dispatch(argv, open);
  } catch (error) {
    process.exitCode = printResult(failure(error), argv.includes("--json"));
  } finally {
    await Promise.all(opened.map((registry) => registry.close()));
  }
}

type Open = (flags: FlagValues, oneShot?: boolean) => Registry;

async function dispatch(argv: readonly string[], open: Open): Promise<number> {
  const commandFlags = Object.values(COMMANDS).flatMap(({ flags = [] }) => flags);
  const first = parseArgv(argv, GLOBAL_FLAGS, "skip");
  const [name, second] = first.positionals;
  if (first.flags.version) {
    printLine(VERSION);
    return 0;
  }
  if (name === undefined || first.flags.help) {
    if (name === undefined) parseArgv(argv, [...GLOBAL_FLAGS, ...commandFlags], "refuse");
    return showHelp(name === "call" ? second : name, open(first.flags), first.flags);
  }
  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (command)
    return runCommand(name, command, parseArgv(argv, [...GLOBAL_FLAGS, ...(command.flags ?? [])], "refuse"), open);
  if (name === "call" && second === undefined)
    throw usageError("call needs a tool's name.", `Write devtools call <tool> '{…}'.`);
  return runTool(name === "call" ? (second ?? "") : name, argv, first, open);
}

async function showHelp(topic: string | undefined, registry: Registry, flags: FlagValues): Promise<number> {
  return (await import("./commands/help.js")).run({ registry, flags, words: topic === undefined ? [] : [topic] });
}

async function runCommand(
  name: string,
  { usage, choices, load }: Command,
  { flags, positionals }: ParsedArgv,
  open: Open,
) {
  const words = positionals.slice(1);
  if (flags.help) return showHelp(name, open(flags), flags);
  if (words.length > (usage ? 1 : 0))
    throw usageError(`${name} has no place for "${words.at(-1)}".`, `See devtools help ${name}.`);
  if (choices && !choices.includes(words[0] ?? "")) {
    throw usageError(
      `${name} takes one of ${choices.join(", ")}.`,
      `${didYouMean(words[0] ?? "", choices)}Write devtools ${name} ${usage}.`,
    );
  }
  const registry = open(flags, false);
  return (await load()).run({ registry, flags, words });
}

/** Read twice: only the tool's schema tells `--dry-run --root x` from `--new-string --root`, and settings choose the tool. */
async function runTool(name: string, argv: readonly string[], first: ParsedArgv, open: Open): Promise<number> {
  let registry = open(first.flags);
  const tool = registry.describe(name);
  if (!tool) {
    const command = didYouMean(name, Object.keys(COMMANDS));
    if (command) throw new ToolError("unknown_tool", `There is no tool or command ${name}.`, command.trim());
    return printResult(await registry.call(name), argv.includes("--json"));
  }
  const { flags, positionals } = parseArgv(argv, [...GLOBAL_FLAGS, ...acceptedFlags(tool)], "refuse");
  if (GLOBAL_FLAGS.some((flag) => flag.name !== "json" && String(flags[flag.name]) !== String(first.flags[flag.name])))
    registry = open(flags);
  if (flags.help) return showHelp(name, registry, flags);
  const asJson = positionals[0] === "call";
  const args = await toolArguments(tool, { flags, positionals: positionals.slice(asJson ? 2 : 1) }, asJson);
  const result = await attend((options) => registry.call(name, args, options), { yes: flags.yes === true });
  return printResult(result, flags.json === true);
}
