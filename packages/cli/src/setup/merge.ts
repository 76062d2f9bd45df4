import { isDeepStrictEqual } from "node:util";
import { isRecord } from "@devtools-kit/core/doors";
import { applyEdits, modify, type ParseError, parse as parseJson } from "jsonc-parser";
import { parse as parseToml, stringify as toToml } from "smol-toml";

/** Our entry in a client's file. Keys that the user added to it, such as `env`, stay. */
export interface Entry {
  section: string;
  name: string;
  values: Record<string, string | string[]>;
}

/** The text with the entry merged in, and its comments and layout kept. Throws, saying why, if that cannot be done. */
export function mergeEntry(text: string, entry: Entry, format: "json" | "toml"): string {
  const eol = text.includes("\r\n") ? "\r\n" : "\n";
  return format === "json" ? mergeJson(text, entry, eol) : mergeToml(text, entry, eol);
}

/** What the file has in our entry so far. Throws if ours cannot be merged into that. */
function checkedEntry(file: unknown, { section, name }: Entry): Record<string, unknown> {
  if (!isRecord(file)) throw new Error("it does not hold an object");
  const { [section]: servers = {} } = file;
  if (!isRecord(servers)) throw new Error(`its "${section}" is not an object`);
  const { [name]: ours = {} } = servers;
  if (!isRecord(ours)) throw new Error(`its entry "${name}" is not an object`);
  // With both a command and a URL, a client would refuse the entry or ignore the command.
  if (Object.keys(ours).some((key) => /url$/i.test(key))) throw new Error(`its entry "${name}" is a server at a URL`);
  return ours;
}

function mergeJson(given: string, entry: Entry, eol: string): string {
  const { section, name, values } = entry;
  const errors: ParseError[] = [];
  const parsed: unknown = parseJson(given, errors, { allowTrailingComma: true, allowEmptyContent: true }) ?? {};
  if (errors[0]) throw new Error(`line ${given.slice(0, errors[0].offset).split("\n").length} is not valid JSON`);
  checkedEntry(parsed, entry);
  const indent = /^[ \t]+(?=")/m.exec(given)?.[0] ?? "  ";
  const formattingOptions = { eol, insertSpaces: indent[0] === " ", tabSize: indent[0] === " " ? indent.length : 4 };
  return Object.entries(values).reduce(
    (text, [key, value]) => applyEdits(text, modify(text, [section, name, key], value, { formattingOptions })),
    given.trim() ? given : `{}${eol}`,
  );
}

function mergeToml(text: string, entry: Entry, eol: string): string {
  const { section, name, values } = entry;
  const before = parseToml(text);
  const ours = checkedEntry(before, entry);
  const merged = spliceToml(text, entry, eol);
  // No TOML library edits in place, so the splice is checked by meaning: our keys, and nothing else, have changed.
  const servers = isRecord(before[section]) ? before[section] : {};
  const wanted = {
    ...before,
    [section]: { ...servers, [name]: { ...ours, ...values } },
  };
  if (!isDeepStrictEqual(structuredClone(parseToml(merged)), structuredClone(wanted)))
    throw new Error(`its ${section} are laid out in an unusual way`);
  return merged;
}

const TOML_STRING = String.raw`"(\\.|[^"\\])*"|'[^']*'`;
/** It may span lines, and a string in it may hold a bracket. */
const TOML_LIST = String.raw`\[(${TOML_STRING}|[^\]"'])*\]`;
const REST_OF_LINE = String.raw`.*(\r?\n|$)`;

/** Puts our keys at the top of our table, in place of the ones that it had, or else appends the table. */
function spliceToml(text: string, { section, name, values }: Entry, eol: string): string {
  const lines = toToml(values).trimEnd().replaceAll("\n", eol) + eol;
  const ourHeader = String.raw`^[ \t]*\[\s*${section}\s*\.\s*["']?${name}["']?\s*\]${REST_OF_LINE}`;
  const header = new RegExp(ourHeader, "m").exec(text);
  if (!header) {
    const gap = text && (text.endsWith("\n") ? eol : eol + eol);
    return `${text}${gap}[${section}.${name}]${eol}${lines}`;
  }
  const below = text.slice(header.index + header[0].length);
  const tableEnd = /^[ \t]*\[/m.exec(below)?.index ?? below.length;
  const ourKeys = String.raw`^[ \t]*(${Object.keys(values).join("|")})\s*=\s*(${TOML_LIST})?${REST_OF_LINE}`;
  const theirKeys = below.slice(0, tableEnd).replace(new RegExp(ourKeys, "gm"), "");
  return text.slice(0, header.index) + header[0].trimEnd() + eol + lines + theirKeys + below.slice(tableEnd);
}
