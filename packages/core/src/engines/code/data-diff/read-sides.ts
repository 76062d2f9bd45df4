import { ToolError } from "../../../contract/errors.js";
import { Lines } from "../../../host/text/lines.js";
import { detectFormats, formatFromName } from "./detect.js";
import { readEnv } from "./read-env.js";
import { readJson } from "./read-json.js";
import { type DiffRequest, FORMATS, type Format, type Side } from "./types.js";
import { ReadError, type Value, type Warn } from "./value.js";

const MAX_WARNINGS = 5;

interface ParsedSide {
  format: Format;
  documents: Value[];
}

/** Both sides as values that can be compared. */
export async function readSides(request: DiffRequest) {
  const [before, after] = [normalized(request.before), normalized(request.after)];
  const formats: [Format, Format] = request.format ? [request.format, request.format] : detectFormats(before, after);
  const typedFloats = formats.every((format) => format === "toml");
  const warnings: string[] = [];

  const readSide = async (side: Side, format: Format) => {
    const warn: Warn = (message, offset) => {
      if (warnings.length < MAX_WARNINGS) warnings.push(`${side.label}${position(side, offset)}: ${message}.`);
    };
    const parsed = await read(side.text, format, warn, typedFloats).catch((error) => {
      throw error instanceof ReadError ? toToolError(error, side, format) : error;
    });
    const isGuess = !request.format && !formatFromName(side);
    if (isGuess && format === "yaml" && typeof parsed.documents[0] === "string") throw plainTextError(side);
    return parsed;
  };

  const [old, now] = [await readSide(before, formats[0]), await readSide(after, formats[1])];
  return { old: rootOf(old, now), now: rootOf(now, old), formats: [old.format, now.format] as const, warnings };
}

/** Line endings are formatting, also inside a string of several lines. */
const normalized = (side: Side): Side => ({ ...side, text: side.text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n") });

async function read(text: string, format: Format, warn: Warn, typedFloats: boolean): Promise<ParsedSide> {
  if (format === "env") return { format, documents: [readEnv(text, warn)] };
  if (format === "yaml") return { format, documents: (await import("./read-yaml.js")).readYaml(text) };
  if (format === "toml") return { format, documents: [(await import("./read-toml.js")).readToml(text, typedFloats)] };
  const { value, dialect } = readJson(text, format, warn);
  return { documents: [value], format: dialect };
}

/** Several documents compare as a list. An empty side counts as `{}` if the other is a mapping, else as null. */
function rootOf({ documents }: ParsedSide, { documents: others }: ParsedSide): Value {
  if (documents.length > 1 || others.length > 1) return documents;
  return documents[0] ?? (others[0] instanceof Map && !documents.length ? new Map() : null);
}

function position({ text }: Side, offset?: number): string {
  if (offset === undefined) return "";
  const lines = new Lines(text);
  return `, line ${lines.lineAt(offset)}, column ${lines.columnAt(offset)}`;
}

function toToolError({ code, message, offset }: ReadError, side: Side, format: Format): ToolError {
  const where = `${side.label}${position(side, offset)}`;
  if (code === "too_large") return new ToolError(code, `${where}: ${message}.`, "Compare a smaller part of it.");
  const name = format.startsWith("json") ? "JSON" : format.toUpperCase();
  const hint = pasteHint(side) ?? `Correct that line. If it is not ${name}, set format: ${FORMATS.join(", ")}.`;
  return new ToolError(code, `${where} is not valid ${name}: ${message}.`, hint);
}

/** Causes that a parser's own message does not reveal. */
function pasteHint(side: Side): string | undefined {
  if (/^\s*```/.test(side.text)) return "It is inside a Markdown code fence. Remove the ``` lines.";
  const space = side.text.search(/[:=]\u00A0|\u00A0=|^\u00A0/m);
  if (space < 0) return undefined;
  return `There is a no-break space (U+00A0) on line ${new Lines(side.text).lineAt(space)}. Make it a plain one.`;
}

const plainTextError = ({ label }: Side) =>
  new ToolError(
    "parse_error",
    `${label}, line 1 is plain text, not JSON, YAML, TOML or .env.`,
    "Name a file with before_path or after_path, or set format. For other text, use view_diff.",
  );
