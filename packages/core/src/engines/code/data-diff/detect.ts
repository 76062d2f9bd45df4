import { basename } from "node:path";
import type { Format, Side } from "./types.js";

/** A .json file often has comments, as tsconfig.json does. */
const BY_NAME: [RegExp, Format][] = [
  [/\.jsonc?$/i, "jsonc"],
  [/\.json5$/i, "json5"],
  [/\.ya?ml$/i, "yaml"],
  [/\.toml$/i, "toml"],
  [/^\.env(\.|$)|\.env$/i, "env"],
];

const FIRST_STATEMENT = /^[ \t]*([^\s#].{0,999})/m;
const TABLE_HEADER = /^\[\[?[ \t]*[A-Za-z_"'][^,[\]{}\n]*\]\]?[ \t]*(#.*)?$/m;
const JSON_LIST_OF_ONE = /^\[+\s*("[^"]*"|'[^']*'|true|false|null|NaN|Infinity)\s*\]+\s*$/;
const JSON_SCALAR = /^("[^"]*"|-?\d[\d.eE+-]*|true|false|null)\s*$/;

/**
 * One guess a side. Trying formats until one parses would take broken JSON for YAML, and broken TOML for .env.
 * A side that holds nothing has the other's format.
 */
export function detectFormats(before: Side, after: Side): [Format, Format] {
  const [named, nextNamed] = [formatFromName(before), formatFromName(after)];
  const [old, now] = [named ?? formatFromContent(before.text), nextNamed ?? formatFromContent(after.text)];
  // `a=1` is valid in both formats, so a side whose file name gives the format decides for the other.
  if ((old === "env" && now === "toml") || (old === "toml" && now === "env")) {
    const shared = named ?? nextNamed ?? "toml";
    return [named ?? shared, nextNamed ?? shared];
  }
  return [old ?? now ?? "yaml", now ?? old ?? "yaml"];
}

export function formatFromName({ path = "" }: Side): Format | undefined {
  return BY_NAME.find(([pattern]) => pattern.test(basename(path)))?.[1];
}

function formatFromContent(text: string): Format | undefined {
  const first = FIRST_STATEMENT.exec(text)?.[1];
  if (first === undefined) return undefined;
  if (TABLE_HEADER.test(first) && !JSON_LIST_OF_ONE.test(text.trim())) return "toml";
  if (/^([[{]|\/[/*])/.test(first) || JSON_SCALAR.test(first)) return "json5";
  if (!/^(export\s+)?([\w.-]|"[^"]*"|'[^']*')+\s*=/.test(first)) return "yaml";
  const looksLikeEnv = /^(export\s+\w|[\w.-]+=|[A-Z\d_]+\s*=)/.test(first);
  return looksLikeEnv && !TABLE_HEADER.test(text) ? "env" : "toml";
}
