// The grammar sees C and C++ before the preprocessor has run, so much sound code does not parse. An error is certain
// only where no macro could explain it.
import type { Fault } from "./errors.js";

const COMMENTS_AND_STRINGS =
  /\/\/.*|\/\*[\s\S]*?\*\/|R"(\w*)\([\s\S]*?\)\1"|"(?:\\[\s\S]|[^"\\\n])*"|'(?:\\.\w*|[^'\\\n])'/g;
const DIRECTIVES = /^[ \t]*#(?:.*\\\r?\n)*.*/gm;
const MACRO_LIKE =
  /^\s*#\s*(?!include)|\b(?!NULL\b)(_*[A-Z][A-Z\d_]{2,}|_[_A-Z]\w+|\w+_[A-Z]{2,}\w*|\w*for_?each\w*|va_arg|typeof)\b/m;
const UNFINISHED_STATEMENT = /^\s+(return\b|.*[=(]).*[\w)"\]]\s*$/;
const NEXT_STATEMENT = /^\s*(\}|\w.*[;{]\s*$|$)/;
const HAS_OWN_MACROS = /^\s*#\s*(define|if|pragma|include\s*")/m;

/** Marks the faults that may be the parser's. */
export function doubtWhereMacrosMayBe(faults: Fault[], text: string): Fault[] {
  if (faults.length === 0 || hasUnpairedBrackets(text)) return faults;
  const hasOwnMacros = HAS_OWN_MACROS.test(text);
  return faults.map((fault) => {
    const [restOfLine = "", nextLine = ""] = text.slice(fault.start).split("\n", 2);
    const line = text.slice(text.lastIndexOf("\n", fault.start - 1) + 1, fault.start) + restOfLine;
    const isLostSemicolon = UNFINISHED_STATEMENT.test(line) && NEXT_STATEMENT.test(nextLine);
    const lineBefore = text.lastIndexOf("\n", text.lastIndexOf("\n", fault.start - 1) - 1) + 1;
    const isNearMacro = MACRO_LIKE.test(`${text.slice(lineBefore, fault.start)}${restOfLine}\n${nextLine}`);
    return { ...fault, doubtful: isNearMacro || (hasOwnMacros && !isLostSemicolon) };
  });
}

function hasUnpairedBrackets(text: string): boolean {
  // Each branch of a conditional may open a bracket that is closed once.
  if (/^\s*#\s*el(se|if)/m.test(text)) return false;
  const code = text.replace(COMMENTS_AND_STRINGS, "").replace(DIRECTIVES, "");
  return ["()", "[]", "{}"].some(([open = "", close = ""]) => code.split(open).length !== code.split(close).length);
}
