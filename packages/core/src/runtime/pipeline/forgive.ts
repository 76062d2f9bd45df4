import type { Aliases } from "../../contract/aliases.js";
import { ToolError } from "../../contract/errors.js";
import { MAX_JSON_DEPTH } from "../../contract/limits.js";
import { isRecord, type JsonSchema } from "../../contract/schema.js";
import { didYouMean, shorten, snakeCase } from "../../contract/wording.js";
import { formsOf } from "./schemas.js";

/** Optional strings that name something, so that an empty one can only mean "none". Empty text is still text. */
const NAMES_SOMETHING =
  /(^|_)(paths?|dir|include|glob|hash|id|revision|target|destination|branch|pages|type|format|tool|symbol|cell|for)$/;

/** Other names that models use for an argument. */
const SYNONYMS: Record<string, string> = { file_path: "path", path: "file_path" };

interface Declared {
  /** The tool's whole schema, which references point into. */
  root: JsonSchema;
  aliases?: Aliases;
}

export const takesAnyName = ({ additionalProperties, patternProperties }: JsonSchema) =>
  Boolean(additionalProperties || patternProperties);

/** Mends the slips that can mean only one thing, by the declared types. What it cannot mend it leaves to validation. */
export function forgive(value: unknown, schema: JsonSchema, tool: Declared, where = ""): unknown {
  const forms = formsOf(schema, tool.root).filter(({ type }) => type !== "null");
  const form = forms[0];
  if (!form || forms.length > 1) return value;
  switch (form.type ?? (form.properties && "object")) {
    case "integer":
    case "number":
      return typeof value === "string" && /^\s*[-+]?\d+(\.\d+)?\s*$/.test(value) ? Number(value) : value;
    case "boolean":
      return typeof value === "string" && /^(true|false)$/i.test(value) ? value.toLowerCase() === "true" : value;
    case "string":
      // Not fractions: 1.10 has become 1.1 on the way here.
      return Number.isSafeInteger(value) ? String(value) : value;
    case "array": {
      const decoded = fromJson(value, isRecord(form.items) && form.items.type === "object" ? /^\s*[[{]/ : /^\s*\[/);
      if (decoded === undefined || decoded === null) return value;
      const items = Array.isArray(decoded) ? decoded : [decoded];
      return items.map((item, index) => forgive(item, form.items ?? {}, tool, `${where}[${index}]`));
    }
    case "object": {
      const decoded = fromJson(value, /^\s*\{/);
      return isRecord(decoded) ? forgiveFields(decoded, form, tool, where && `${where}.`) : value;
    }
    default:
      return value;
  }
}

function forgiveFields(given: Record<string, unknown>, schema: JsonSchema, tool: Declared, prefix: string) {
  const { properties = {} } = schema;
  const known = Object.keys(properties);
  const open = takesAnyName(schema) || (prefix !== "" && !schema.properties);
  const mended = new Map<string, unknown>();
  for (const key of Object.keys(given)) {
    const sent = given[key];
    if (sent === undefined) continue;
    const name = known.includes(key) ? key : nameMeantBy(key, known, tool.aliases);
    if (name === undefined) {
      if (!open)
        throw unknownArgument(
          prefix,
          key,
          known.filter((each) => !properties[each]?.unlisted),
        );
      mended.set(key, sent);
      continue;
    }
    const field = properties[name] ?? {};
    const value = forgive(sent, field, tool, prefix + name);
    if (!schema.required?.includes(name) && meansAbsent(name, sent, value, field)) continue;
    if (mended.has(name) && mended.get(name) !== value) {
      throw new ToolError(
        "invalid_arguments",
        `${prefix}${name} is given twice, with different values.`,
        `Send only ${name}.`,
      );
    }
    mended.set(name, value);
  }
  return Object.fromEntries(mended);
}

function nameMeantBy(key: string, known: string[], aliases: Aliases = {}): string | undefined {
  const snake = snakeCase(key);
  // The top level's aliases are resolved already. A plain one also holds inside a list, as `oldText` does in `edits`.
  const other = aliases[snake] ?? SYNONYMS[snake];
  return known.find((name) => snakeCase(name) === snake) ?? known.find((name) => name === other);
}

function meansAbsent(name: string, sent: unknown, value: unknown, field: JsonSchema): boolean {
  if (sent === null) return true;
  if (sent === "")
    return field.enum ? !field.enum.includes("") : (field.type ?? "string") !== "string" || NAMES_SOMETHING.test(name);
  return value === 0 && ((field.minimum ?? 0) > 0 || field.exclusiveMinimum === 0);
}

// Never ignored: a misspelt dry_run would write.
function unknownArgument(prefix: string, key: string, known: string[]): ToolError {
  const takes = known.length > 0 ? `It takes ${known.join(", ")}.` : "It takes no arguments.";
  return new ToolError(
    "invalid_arguments",
    `There is no argument ${prefix}${shorten(key, 80)}.`,
    `${didYouMean(snakeCase(key), known)}${takes}`,
  );
}

/** What a string holds as JSON, if it starts as expected and parses. Otherwise the value as it is. */
export function fromJson(value: unknown, start: RegExp): unknown {
  if (typeof value !== "string" || !start.test(value)) return value;
  let parsed: unknown;
  try {
    parsed = JSON.parse(value);
  } catch {
    return value;
  }
  refuseDeepNesting(parsed);
  return parsed;
}

export function refuseDeepNesting(value: unknown, depth = 1): void {
  if (typeof value !== "object" || value === null) return;
  if (depth > MAX_JSON_DEPTH) {
    throw new ToolError("too_large", `The arguments are nested over ${MAX_JSON_DEPTH} deep.`, "Send a flatter value.");
  }
  for (const inner of Object.values(value)) refuseDeepNesting(inner, depth + 1);
}
