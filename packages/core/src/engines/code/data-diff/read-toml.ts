import { parse, TomlDate, TomlError } from "smol-toml";
import { fromNumber, Literal, MAX_DEPTH, ReadError, tooDeepError, type Value } from "./value.js";

/** `typedFloats` tells 1.0 from 1, as TOML does and JSON cannot. */
export function readToml(text: string, typedFloats: boolean): Value {
  const convert = (value: unknown, depth: number): Value => {
    if (typeof value === "string" || typeof value === "boolean") return value;
    if (typedFloats && Number.isSafeInteger(value)) return new Literal("float", `${value}.0`);
    if (typeof value === "number" || typeof value === "bigint") return fromNumber(value);
    if (value instanceof TomlDate) {
      const moment = value.isLocal() ? value : new Date(value.getTime());
      return new Literal("date", moment.toISOString().replace(".000", ""));
    }
    if (depth > MAX_DEPTH) throw tooDeepError();
    if (Array.isArray(value)) return value.map((item) => convert(item, depth + 1));
    return new Map(Object.entries(value as object).map(([key, inner]) => [key, convert(inner, depth + 1)]));
  };

  try {
    return convert(parse(text, { integersAsBigInt: true, maxDepth: MAX_DEPTH }), 1);
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const offset = text.split("\n", error.line - 1).reduce((sum, line) => sum + line.length + 1, error.column - 1);
    const [message = ""] = error.message.replace("Invalid TOML document: ", "").split("\n");
    throw message.includes("excessively nested") ? tooDeepError(offset) : new ReadError(message, offset);
  }
}
