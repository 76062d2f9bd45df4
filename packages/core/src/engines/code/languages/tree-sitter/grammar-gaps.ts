import { Lines } from "../../../../host/text/lines.js";
import type { Fault } from "./errors.js";
import type { Language } from "./languages.js";

/** Lines that may be sound, in syntax that is newer than the grammar. */
const NEWER_SYNTAX: Partial<Record<Language, RegExp>> = {
  // A type parameter's default.
  python: /^\s*(async def|def|class|type) \w+\[[^(]*=[^(]*\]/,
  rust: /\bsafe (fn|static)\b/,
  // `new` of a value rather than a type.
  go: /\bnew\(([\d"'`&-]|[\w.]+[({])/,
};

/** The C# grammar reads both branches, although each may open a bracket that is closed once. */
const BRANCH_THAT_OPENS = /[{(,]\s*\n\s*#\s*el(se|if)\b/;

/** Marks the faults that may be the parser's. */
export function doubtWhereGrammarLags(faults: Fault[], language: Language, text: string): Fault[] {
  if (faults.length === 0) return faults;
  const lines = new Lines(text);
  const isBranched = language === "csharp" && BRANCH_THAT_OPENS.test(text);
  return faults.map((fault) => ({
    ...fault,
    doubtful: isBranched || NEWER_SYNTAX[language]?.test(lines.textOf(lines.lineAt(fault.start))),
  }));
}
