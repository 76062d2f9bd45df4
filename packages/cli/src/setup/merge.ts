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

function mergeJson(given: string, { section, name, values }: Entry, eol: string): string {
  const errors: ParseError[] = [];
  const parsed: unknown = parseJson(given, errors, { allowTrailingComma: true, allowEmptyContent: true }) ?? {};
  if (errors[0]) throw new Error(`line ${given.slice(0, errors[0].offset).split("\n").length} is not valid JSON`);
  if (!isRecord(parsed) || !isRecord(parsed[section] ?? {})) throw new Error(`"${section}" has no object to go in`);
  const indent = /^[ \t]+(?=")/m.exec(given)?.[0] ?? "  ";
  const formattingOptions = { eol, insertSpaces: indent[0] === " ", tabSize: indent[0] === " " ? indent.length : 4 };
  return Object.entries(values).reduce(
    (text, [key, value]) => applyEdits(text, modify(text, [section, name, key], value, { formattingOptions })),
    given.trim() ? given : `{}${eol}`,
  );
}

function mergeToml(text: string, { section, name, values }: Entry, eol: string): string {
  const before = parseToml(text);
  const lines = toToml(values).trimEnd().replaceAll("\n", eol) + eol;
  const header = new RegExp(`^[ \\t]*\\[\\s*${section}\\s*\\.\\s*["']?${name}["']?\\s*\\].*(\\r?\\n|$)`, "m").exec(
    text,
  );
  let merged = `${text}${text && (text.endsWith("\n") ? eol : eol + eol)}[${section}.${name}]${eol}${lines}`;
  if (header) {
    const rest = text.slice(header.index + header[0].length);
    const end = rest.search(/^[ \t]*\[/m) < 0 ? rest.length : rest.search(/^[ \t]*\[/m);
    const ours = new RegExp(
      `^[ \\t]*(${Object.keys(values).join("|")})\\s*=\\s*(\\[("(\\\\.|[^"\\\\])*"|'[^']*'|[^\\]"'])*\\])?.*(\\r?\\n|$)`,
      "gm",
    );
    merged =
      text.slice(0, header.index) +
      header[0].trimEnd() +
      eol +
      lines +
      rest.slice(0, end).replace(ours, "") +
      rest.slice(end);
  }
  // No TOML library edits in place, so the splice is checked by meaning: our keys, and nothing else, have changed.
  const servers = isRecord(before[section]) ? before[section] : {};
  const wanted = {
    ...before,
    [section]: { ...servers, [name]: { ...(isRecord(servers[name]) && servers[name]), ...values } },
  };
  if (!isDeepStrictEqual(structuredClone(parseToml(merged)), structuredClone(wanted)))
    throw new Error(`its ${section} are laid out in an unusual way`);
  return merged;
}
