import { isUtf8 } from "node:buffer";
import { existsSync, mkdirSync, readFileSync, realpathSync } from "node:fs";
import path from "node:path";
import { ToolError } from "@devtools-kit/core";
import { done, messageOf, replaceFile, someOf } from "@devtools-kit/core/doors";
import { asFlag, type FlagValues, usageError } from "../argv.js";
import { SETTING_FLAGS } from "../global-flags.js";
import { CLIENTS, type Client } from "../setup/clients.js";
import { saveEnvironment } from "../setup/environment.js";
import { type Entry, mergeEntry } from "../setup/merge.js";
import { printLine, printResult } from "../terminal/print.js";
import type { Invocation } from "./command.js";

export function run({ registry, flags, words: [name = ""] }: Invocation): number {
  const client = CLIENTS[name] as Client;
  const [root] = registry.roots;
  if (root === undefined)
    throw usageError("There is no project folder here.", "Run this in your project, or pass --root <folder>.");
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
  printResult(
    {
      ...done({ file, written: flags.write === true, configuration: snippet }, text),
      warnings: flags.json ? warnings : [],
    },
    flags.json === true,
  );
  const where = flags.write ? [] : [`This goes in ${file}. Add --write to merge it in.`];
  if (!flags.json) for (const line of [...where, ...warnings]) printLine(line, process.stderr);
  return 0;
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
