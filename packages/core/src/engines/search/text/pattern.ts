import { ToolError } from "../../../contract/errors.js";
import { escapeRegex } from "../../../contract/wording.js";

const MAX_PATTERN_BYTES = 20_000;

export interface PatternOptions {
  pattern: string;
  literal?: boolean;
  caseInsensitive?: boolean;
  multiline?: boolean;
}

/** A search pattern, as ripgrep's flags. */
export interface Pattern {
  flags: string[];
  source: string;
  /** One match may cover several lines. */
  spansLines: boolean;
  /**
   * ripgrep reads every file without a BOM as UTF-8. `none`: that cannot change what matches. `wildcards`: it can,
   * and `looseFlags` match in such files too. `letters`: it can, and only decoding a file will tell.
   */
  encodingRisk: "none" | "wildcards" | "letters";
  looseFlags: string[];
  /** It names a character outside ASCII, so a wrong guess at an encoding can hide a match. */
  namesLetters: boolean;
}

/** An escape, a character class, or any one character. */
const TOKEN = /\\.|\[\^?\]?(?:\[:\w+:\]|\\.|[^\]\\])*\]|./gsu;
const WILDCARD = /^(?:\.|\\[wWSD]|\[\^.*|\[.*\\[wWSD].*)$/s;
/** Characters beyond ASCII, escapes for them, and look-around and back-references, whose engine cannot match raw bytes. */
const NEEDS_DECODING = /[\u0080-\uffff]|\\[pPxuU1-9]|\(\?(?:<?[=!]|>)/;
const LINE_BREAK = /^(?:\n|\\n)$/;

export function compilePattern({ pattern, literal, caseInsensitive, multiline }: PatternOptions): Pattern {
  if (Buffer.byteLength(pattern) > MAX_PATTERN_BYTES) {
    throw new ToolError("too_large", `pattern is over ${MAX_PATTERN_BYTES} bytes.`, "Search for a part of it.");
  }
  if (pattern.includes("\0")) {
    throw new ToolError("invalid_arguments", "pattern holds a NUL character.", "Only text files are searched.");
  }
  const source = literal ? escapeRegex(pattern) : pattern;
  const tokens: string[] = source.match(TOKEN) ?? [];
  const namesBreak = tokens.some((token) => LINE_BREAK.test(token));
  const namesReturn = tokens.some((token) => token === "\r" || token === "\\r");
  const common = [
    ...(caseInsensitive ? ["--ignore-case"] : []),
    ...(namesReturn ? [] : ["--crlf"]),
    ...(multiline || namesBreak ? ["--multiline"] : []),
    ...(multiline ? ["--multiline-dotall"] : []),
  ];
  const exact = tokens.map((token) => (LINE_BREAK.test(token) ? "(?:\\r?\\n)" : token));
  const loose = exact.map((token) => (WILDCARD.test(token) ? `(?:${token}|(?-u:[\\x80-\\xFF][\\x40-\\xFF]?))` : token));
  const hasWildcard = tokens.some((token) => WILDCARD.test(token));
  return {
    flags: [...common, "--engine=auto", `--regexp=${exact.join("")}`],
    source,
    looseFlags: [...common, `--regexp=${loose.join("")}`],
    spansLines: namesBreak || Boolean(multiline && (hasWildcard || source.includes("\\s"))),
    namesLetters: /[\u0080-\uffff]|\\[pPxuU]/.test(source),
    encodingRisk: NEEDS_DECODING.test(source) ? "letters" : hasWildcard ? "wildcards" : "none",
  };
}
