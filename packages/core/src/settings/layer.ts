import { readFileSync } from "node:fs";
import { type ParseError, parse, printParseErrorCode } from "jsonc-parser";
import { messageOf, systemCode, ToolError } from "../contract/errors.js";
import { isRecord } from "../contract/schema.js";
import type { Permissions, RuleSource, Settings } from "../contract/settings.js";
import { didYouMean, snakeCase } from "../contract/wording.js";
import { SETTING_KINDS } from "./table.js";

/** The settings from one source. */
export type Layer = Partial<Settings>;

const settingsError = (message: string, hint: string) => new ToolError("invalid_arguments", message, hint);

/** Checks each value. `origin` names the source in an error. */
export function readLayer(values: object, origin: string | ((name: string) => string)): Layer {
  const layer: Record<string, unknown> = {};
  for (const [given, value] of Object.entries(values)) {
    if (value === undefined || value === null || given === "$schema") continue;
    const name = snakeCase(given);
    const where = typeof origin === "string" ? origin : origin(name);
    if (!Object.hasOwn(SETTING_KINDS, name)) {
      throw settingsError(
        `${where}: there is no setting "${given}".`,
        `${didYouMean(name, Object.keys(SETTING_KINDS))}See docs/settings.md.`,
      );
    }
    const kind = SETTING_KINDS[name as keyof Settings];
    layer[name] = kind.read(value);
    if (layer[name] === undefined)
      throw settingsError(`${where}: ${name} takes ${kind.takes}.`, "Correct it, or remove it for the default.");
  }
  return layer;
}

/** The object in a settings file, or undefined if there is no such file. */
export function readSettingsFile(file: string): Record<string, unknown> | undefined {
  let bytes: Buffer;
  try {
    bytes = readFileSync(file);
  } catch (error) {
    if (systemCode(error) === "ENOENT" || systemCode(error) === "ENOTDIR") return undefined;
    throw settingsError(`${file} cannot be read: ${messageOf(error)}.`, "Make it readable, or remove it.");
  }
  const encoding = bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8";
  return parseSettings(new TextDecoder(encoding).decode(bytes), file);
}

export function parseSettings(text: string, origin: string): Record<string, unknown> {
  const errors: ParseError[] = [];
  const parsed: unknown = parse(text, errors, { allowEmptyContent: true }) ?? {};
  const [first] = errors;
  if (first) {
    const lines = text.slice(0, first.offset).split("\n");
    const problem = snakeCase(printParseErrorCode(first.error)).replaceAll("_", " ").trim();
    const place = `${origin}:${lines.length}:${(lines.at(-1)?.length ?? 0) + 1}`;
    throw settingsError(
      `${place}: not valid JSON (${problem}).`,
      "Look for a stray or missing comma, quote or bracket there.",
    );
  }
  if (!isRecord(parsed))
    throw settingsError(`${origin}: the settings must be a JSON object.`, 'Write them like {"mode": "ask"}.');
  return parsed;
}

export function ruleSources(
  permissions: Permissions | undefined,
  origin: string | ((decision: string) => string),
): RuleSource[] {
  return (["deny", "ask", "allow"] as const).flatMap((decision) =>
    (permissions?.[decision] ?? []).map((rule) => ({
      decision,
      rule,
      origin: typeof origin === "string" ? origin : origin(decision),
    })),
  );
}
