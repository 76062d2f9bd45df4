import type { Registry, ToolDescription } from "@devtools-kit/core";
import { argumentsOf, shellQuote, VERSION } from "@devtools-kit/core/doors";
import { asFlag, type Flag } from "../argv.js";
import { GLOBAL_FLAGS } from "../global-flags.js";
import { columns, printLine, printResult } from "../terminal/print.js";
import { colorsFor } from "../terminal/style.js";
import { otherFlags } from "../tool-arguments.js";
import type { Command, Invocation } from "./command.js";
import { toolsets } from "./list.js";

const section = (title: string, body: string | undefined) =>
  body && `${colorsFor(process.stdout).bold(title)}\n${body}`;
const paragraphs = (...parts: (string | undefined)[]) => parts.filter(Boolean).join("\n\n");

export async function run({ registry, flags, words: [name], commands }: Invocation): Promise<number> {
  const command = name !== undefined && Object.hasOwn(commands, name) ? commands[name] : undefined;
  const tool = name === undefined ? undefined : registry.describe(name);
  if (name === undefined || name === "call") printLine(overview(registry, commands));
  else if (command) printLine(commandHelp(name, command));
  else if (tool) printLine(flags.json ? JSON.stringify(tool) : toolHelp(tool));
  else return printResult(await registry.call(name), flags.json === true);
  return 0;
}

function overview(registry: Registry, commands: Invocation["commands"]): string {
  const usage = columns([
    ["devtools <tool> [arguments] [--flag value]", "Run a tool."],
    ["devtools call <tool> '{…}'", "The same, with the arguments as JSON."],
    ...Object.entries(commands).map(([name, { usage, about }]) => [`devtools ${name} ${usage}`, about] as const),
  ]);
  const tools = [...toolsets(registry)].map(
    ([toolset, members]) => [toolset, members.map(([name]) => name).join(" ")] as const,
  );
  return paragraphs(
    `devtools-kit ${VERSION}: read, edit, search and run, for coding agents.`,
    section("Usage", usage),
    section("Tools", columns(tools)),
    section("Flags for every command", flagTable(GLOBAL_FLAGS)),
  );
}

function commandHelp(name: string, { usage, about, flags = [], choices }: Command): string {
  return paragraphs(
    about,
    section("Usage", `  devtools ${name} ${choices ? `<${choices.join("|")}>` : usage}`.trimEnd()),
    section("Flags", flagTable(flags)),
    "devtools help lists the flags that every command takes.",
  );
}

function flagTable(flags: readonly Flag[]): string {
  return columns(
    flags.map(({ name, short, value, choices, repeatable, about = "" }) => [
      `${short ? `-${short}, ` : ""}${asFlag(name)}${value ? ` <${choices?.join("|") ?? value}>` : ""}${repeatable ? "…" : ""}`,
      about,
    ]),
  );
}

function shortFlags(tool: ToolDescription): string {
  return columns(
    otherFlags(tool).flatMap(({ short, sets }) =>
      short && sets?.name && sets.name !== `-${short}`
        ? [[`-${short}`, `${sets.name} ${sets.to ?? ""}`.trim()] as const]
        : [],
    ),
  );
}

function toolHelp(tool: ToolDescription): string {
  const args = argumentsOf(tool);
  const positionals = args
    .filter(({ type }) => type !== "boolean")
    .map(({ name, required }) => (required ? `<${name}>` : `[${name}]`));
  const flags = args.map(
    ({ name, type, about }) => [type === "boolean" ? asFlag(name) : `${asFlag(name)} ${type}`, about] as const,
  );
  const hasText = args.some(({ type }) => type === "string");
  return paragraphs(
    tool.description,
    section("Usage", `  devtools ${[tool.name, ...positionals.slice(0, 3)].join(" ")} [--flag value] [--json]`),
    section(
      "Arguments",
      columns(flags) +
        (hasText ? "\n  Add -file to a string's flag to read it from a file, or from - for standard input." : ""),
    ),
    section("Short flags", shortFlags(tool)),
    section("Guide", tool.guide?.notes.map((note) => `  - ${note}`).join("\n")),
    section("Data", tool.shape && `  ${tool.shape}`),
    section(
      "Example",
      tool.guide && `  devtools call ${tool.name} ${shellQuote([JSON.stringify(tool.guide.example)])}`,
    ),
  );
}
