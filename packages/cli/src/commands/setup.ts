import { isUtf8 } from "node:buffer";
import { existsSync, mkdirSync, readFileSync, realpathSync } from "node:fs";
import path from "node:path";
import { type Registry, ToolError, type ToolResult } from "@devtools-kit/core";
import { done, messageOf, replaceFile, someOf } from "@devtools-kit/core/doors";
import { asFlag, type FlagValues, usageError } from "../argv.js";
import { SETTING_FLAGS } from "../global-flags.js";
import { CLIENTS, type Client } from "../setup/clients.js";
import { saveEnvironment } from "../setup/environment.js";
import { type Entry, mergeEntry } from "../setup/merge.js";
import { SHARED_SKILLS, setUpSkill } from "../setup/skill.js";
import { printLine, printResult } from "../terminal/print.js";
import type { Invocation } from "./command.js";

export function run({ registry, flags, words: [name = ""] }: Invocation): number {
  const [root] = registry.roots;
  if (root === undefined)
    throw usageError("There is no project folder here.", "Run this in your project, or pass --root <folder>.");
  const result = name === "skill" || flags.skill ? skillFor(name, root, flags) : serverFor(name, root, registry, flags);
  printResult(result, flags.json === true);
  if (!flags.json) for (const line of result.warnings) printLine(line, process.stderr);
  return 0;
}

function skillFor(name: string, root: string, flags: FlagValues): ToolResult {
  const folder = CLIENTS[name]?.skills ?? SHARED_SKILLS;
  if (!folder) throw usageError(`${name} reads no skills from a project.`, "Leave out --skill.");
  // Dropping a mode or a rule in silence would leave the agent with more than the user meant.
  const [setting] = settingFlags({ ...flags, root: [] });
  if (setting) throw usageError(`A skill cannot hold ${setting}.`, "Put the setting in the settings file.");
  return setUpSkill(path.join(root, folder), flags.write === true);
}

function serverFor(name: string, root: string, registry: Registry, flags: FlagValues): ToolResult {
  const client = CLIENTS[name] as Client;
  const file = client.file(root);
  const format = file.endsWith(".toml") ? "toml" : "json";
  const { file: environment, leftOut } = saveEnvironment(registry.settings, root);
  const isPinned = flags.root !== undefined || client.scope === "no projects";
  const hasDefault = !isPinned && client.scope !== "started in project";
  // Absolute paths: a desktop client starts its servers with a bare PATH, in a folder of its own.
  const args = [
    realpathSync(process.argv[1] ?? ""),
    "mcp",
    ...["--environment", environment],
    ...(hasDefault ? ["--client", name, "--default-root", root] : []),
    ...settingFlags({
      ...flags,
      root: isPinned ? [...registry.roots] : [],
      config: flags.config && registry.settings.config,
    }),
  ];
  const command: Entry["values"] = client.commandIsList
    ? { command: [process.execPath, ...args] }
    : { command: process.execPath, args };
  const entry: Entry = { section: client.section, name: "devtools", values: { ...client.extra, ...command } };
  const snippet = mergeEntry("", entry, format);

  if (flags.write) mergeInto(file, entry, format);
  const next = `Restart the client to load it${client.consent ? `, and ${client.consent}` : ""}.`;
  const text = flags.write ? `Added devtools to ${file}. ${next}` : snippet;
  const warnings = [
    isPinned && client.scope !== "project" && `It works in ${root}, whichever project the client has open.`,
    hasDefault &&
      client.scope === "started anywhere" &&
      `It works in ${root} if the client starts it outside a project and names none. system_info shows the root.`,
    leftOut.length > 0 &&
      `Not saved, as they may be secrets: ${someOf(leftOut)}. Commands get them only if the client passes them on.`,
  ].filter((warning) => warning !== false);
  const where = flags.write || flags.json ? [] : [`This goes in ${file}. Add --write to merge it in.`];
  const data = { file, written: flags.write === true, configuration: snippet };
  return { ...done(data, text), warnings: [...where, ...warnings] };
}

/** The settings that were given to `setup`, as flags for the server. */
function settingFlags(flags: FlagValues): string[] {
  return SETTING_FLAGS.flatMap(({ name }) =>
    [flags[name] ?? []]
      .flat()
      .flatMap((value) => (typeof value === "string" ? [asFlag(name), value] : [asFlag(value ? name : `no_${name}`)])),
  );
}

function mergeInto(file: string, entry: Entry, format: "json" | "toml"): void {
  const bytes = existsSync(file) ? readFileSync(file) : Buffer.alloc(0);
  let merged: string;
  try {
    if (!isUtf8(bytes)) throw new Error("it is not UTF-8");
    const [, bom = "", text = ""] = /^(\ufeff?)(.*)$/s.exec(bytes.toString()) ?? [];
    merged = bom + mergeEntry(text, entry, format);
  } catch (error) {
    const hint = "Repair it, or run this without --write and paste the entry in.";
    throw new ToolError("parse_error", `${file} is unchanged: ${messageOf(error).split("\n")[0]}.`, hint);
  }
  mkdirSync(path.dirname(file), { recursive: true });
  replaceFile(file, merged);
}
