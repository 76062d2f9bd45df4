// Where the parser may be wrong rather than the text.
import { Lines } from "../../../../host/text/lines.js";
import type { LanguageName } from "../file-types.js";

/** Lines that may be sound, in syntax that is newer than the grammar. */
const NEWER_SYNTAX: Partial<Record<LanguageName, RegExp>> = {
  // A type parameter's default.
  python: /^\s*(async def|def|class|type) \w+\[[^(]*=[^(]*\]/,
  rust: /\bsafe (fn|static)\b/,
  // `new` of a value rather than a type.
  go: /\bnew\(([\d"'`&-]|[\w.]+[({])/,
};

/** The C# grammar reads both branches, although each may open a bracket that is closed once. */
const BRANCH_THAT_OPENS = /[{(,]\s*\n\s*#\s*el(se|if)\b/;

const COMMENTS_AND_STRINGS =
  /\/\/.*|\/\*[\s\S]*?\*\/|R"(\w*)\([\s\S]*?\)\1"|"(?:\\[\s\S]|[^"\\\n])*"|'(?:\\.\w*|[^'\\\n])'/g;
const DIRECTIVES = /^[ \t]*#(?:.*\\\r?\n)*.*/gm;
const MACRO_LIKE =
  /^\s*#\s*(?!include)|\b(?!NULL\b)(_*[A-Z][A-Z\d_]{2,}|_[_A-Z]\w+|\w+_[A-Z]{2,}\w*|\w*for_?each\w*|va_arg|typeof)\b/m;
const UNFINISHED_STATEMENT = /^\s+(return\b|.*[=(]).*[\w)"\]]\s*$/;
const NEXT_STATEMENT = /^\s*(\}|\w.*[;{]\s*$|$)/;
const HAS_OWN_MACROS = /^\s*#\s*(define|if|pragma|include\s*")/m;

/** Gives a function that says whether an error on a line of this text is in doubt. */
export function doubtsIn(language: LanguageName, text: string): (line: number) => boolean {
  const lines = new Lines(text);
  if (language !== "c" && language !== "cpp") {
    const isBranched = language === "csharp" && BRANCH_THAT_OPENS.test(text);
    return (line) => isBranched || (NEWER_SYNTAX[language]?.test(lines.textOf(line)) ?? false);
  }
  // The grammar sees C and C++ before the preprocessor has run. An error is certain only if no macro could explain it.
  if (hasUnpairedBrackets(text)) return () => false;
  const hasOwnMacros = HAS_OWN_MACROS.test(text);
  return (line) => {
    const [above, own, below] = [line > 1 ? lines.textOf(line - 1) : "", lines.textOf(line), lines.textOf(line + 1)];
    const isLostSemicolon = UNFINISHED_STATEMENT.test(own) && NEXT_STATEMENT.test(below);
    return MACRO_LIKE.test(`${above}\n${own}\n${below}`) || (hasOwnMacros && !isLostSemicolon);
  };
}

function hasUnpairedBrackets(text: string): boolean {
  // Each branch of a conditional may open a bracket that is closed once.
  if (/^\s*#\s*el(se|if)/m.test(text)) return false;
  const code = text.replace(COMMENTS_AND_STRINGS, "").replace(DIRECTIVES, "");
  return ["()", "[]", "{}"].some(([open = "", close = ""]) => code.split(open).length !== code.split(close).length);
}
