export const MAX_DEPTH = 500;

/** A scalar that JSON has no exact form for. `text` is the same for the same value. */
export class Literal {
  constructor(
    readonly type: "number" | "float" | "date",
    readonly text: string,
  ) {}
}

/** What every format is read into. Maps, not objects, so that `__proto__` is a key like any other. */
export type Value = null | boolean | number | string | Literal | Value[] | Table;
export type Table = Map<string, Value>;

/** Reports a warning at an offset in the text. */
export type Warn = (message: string, offset: number) => void;

/** Thrown by the readers. `readSides` adds the side, the format and the line to its message. */
export class ReadError extends Error {
  constructor(
    message: string,
    readonly offset?: number,
    readonly code: "parse_error" | "too_large" = "parse_error",
  ) {
    super(message);
  }
}

export const tooDeepError = (offset?: number) =>
  new ReadError(`It is nested over ${MAX_DEPTH} deep`, offset, "too_large");

export const DECIMAL = /^([-+]?)(\d*)\.?(\d*)(?:e([-+]?\d+))?$/i;

/** One spelling for each decimal number, however many digits it has. */
function canonical(decimal: string): string {
  const [, sign, whole = "", fraction = "", exponent = "0"] = DECIMAL.exec(decimal) ?? [];
  const padded = (whole + fraction).replace(/^0+/, "");
  let end = padded.length;
  while (padded[end - 1] === "0") end--;
  if (end === 0) return "0";
  const digits = (sign === "-" ? "-" : "") + padded.slice(0, end);
  const power = BigInt(exponent) + BigInt(padded.length - end - fraction.length);
  if (power >= 0 && power <= 100) return digits + "0".repeat(Number(power));
  if (power < 0 && -power < end) return `${digits.slice(0, Number(power))}.${digits.slice(Number(power))}`;
  return `${digits}e${power}`;
}

/** A decimal as a plain number where that loses nothing, else with all of its digits. */
export function exactNumber(decimal: string): number | Literal {
  const rounded = Number(decimal) || 0;
  const isSafe = Math.abs(rounded) <= Number.MAX_SAFE_INTEGER;
  if (isSafe && String(rounded) === decimal) return rounded;
  const exact = canonical(decimal);
  return isSafe && canonical(String(rounded)) === exact ? rounded : new Literal("number", exact);
}

export function fromNumber(number: number | bigint): number | Literal {
  const hasDigits = typeof number === "bigint" || Number.isFinite(number);
  return hasDigits ? exactNumber(String(number)) : new Literal("number", String(number));
}

/** As `JSON.stringify` can write it. */
export function toPlain(value: Value): unknown {
  if (value instanceof Literal) return value.text;
  if (value instanceof Map) return Object.fromEntries([...value].map(([key, inner]) => [key, toPlain(inner)]));
  return Array.isArray(value) ? value.map(toPlain) : value;
}

/** Scalars and empty containers. */
export function countLeaves(value: Value): number {
  if (!(value instanceof Map || Array.isArray(value))) return 1;
  let leaves = 0;
  for (const inner of value.values()) leaves += countLeaves(inner);
  return leaves || 1;
}
