import { shallowest } from "../../files/edit/characters.js";

const indentOf = (line: string) => /^[ \t]*/.exec(line)?.[0] ?? "";

/** Comments and one-line strings, to be stepped over; and, captured, the literals whose lines are data. */
const LITERALS =
  /^[ \t]*[ru]?("""|''')[\s\S]*?\1|\/\/.*|\/\*[\s\S]*?\*\/|(?<=^|\s)# .*|(?<data>`(?:\\[\s\S]|[^`\\])*`|"""[\s\S]*?"""|'''[\s\S]*?'''|<<[<~-]?["']?(?<tag>[A-Z_]+)\b[\s\S]*?^[ \t]*\k<tag>\b|"(?:\\[\s\S]|[^"\\])*")|'(?:\\.|[^'\\\n])*'/gm;

/** For each line, whether it starts inside a string, where indentation is part of the value. A docstring is not one. */
function insideStrings(code: string): boolean[] {
  const masked = code.replace(LITERALS, (...found) =>
    found.at(-1).data ? found[0].replaceAll("\n", "\n\0") : found[0],
  );
  return masked.split("\n").map((line) => line.startsWith("\0"));
}

/** Code, with LF endings and no blank lines around it, moved to `indent`, in tabs if the file has them. */
export function reindent(code: string, indent: string, fileUsesTabs: boolean): string {
  const lines = code.split("\n");
  const isData = insideStrings(code);
  const [first = "", ...rest] = lines.filter((line, index) => !isData[index] && line.trim() !== "");
  const restIndent = shallowest(rest.map(indentOf));
  // Code that was copied from its first character has lost the first line's indentation, and only that.
  const closes = (line: string) => indentOf(line) === restIndent && /^\s*([})\]]|end\b|(async )?def )/.test(line);
  const lostIndent =
    indentOf(first) === "" && restIndent === indent && (/^[@/#]/.test(first) || closes(rest.at(-1) ?? ""));
  const isPythonBody = indentOf(first) === "" && indent !== "" && first.endsWith(":") && restIndent === indent + indent;
  const base = lostIndent || isPythonBody ? indent : indentOf(first);
  const own = (line: string) => (line.startsWith(base) ? line.slice(base.length) : line.trimStart());
  const step = shallowest(rest.map((line) => indentOf(own(line))).filter((each) => /^ {2,}$/.test(each)));
  const inTabs = (line: string) =>
    fileUsesTabs && step ? line.replace(/^ +/, (spaces) => spaces.replaceAll(step, "\t")) : line;
  return lines.map((line, index) => (isData[index] ? line : line.trim() && indent + inTabs(own(line)))).join("\n");
}
