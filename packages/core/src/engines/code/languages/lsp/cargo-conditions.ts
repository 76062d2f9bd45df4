// The compiler passes over an item whose `cfg` is off, whatever is in it. These find out whether an edit lay in one.
import { Lines } from "../../../../host/text/lines.js";
import type { FileChange } from "../../check/report-builder.js";

/** Comments, strings and characters. Their brackets do not count. */
const NOT_CODE = /\/\/.*|\/\*[\s\S]*?\*\/|\br(#*)"[\s\S]*?"\1|"(?:\\[\s\S]|[^"\\])*"|'(?:\\.|[^'\\])'/g;
const CONDITION = /#(!?)\[cfg\(([^\]$]*)\)\]/dg;
/** What a comma does not end, as it does a field or an arm. */
const ITEM =
  /^\s*(#\[[^\]]*\]\s*)*(pub(\([^)]*\))?\s+)?(async|const|enum|extern|fn|impl|let|static|struct|trait|type|union|unsafe)\b/;

export interface Probe {
  path: string;
  line: number;
  condition: string;
  /** The compiler lists this variable among what it read if, and only if, the condition holds. */
  variable: string;
}

/** One for each conditional item that an edit added or altered. */
export function probesFor(edits: FileChange[]): Probe[] {
  const probes: Probe[] = [];
  for (const { path, before = "", after = "" } of edits.filter((edit) => edit.path.endsWith(".rs"))) {
    const code = after.replace(NOT_CODE, (text) => " ".repeat(text.length));
    for (const match of code.matchAll(CONDITION)) {
      const condition = after.slice(...(match.indices?.[2] ?? []));
      const end = match[1] ? code.length : endOfItem(code, match.index + match[0].length);
      // Tests are always compiled.
      if (condition === "test" || before.includes(after.slice(match.index, end))) continue;
      const line = new Lines(after).lineAt(match.index);
      probes.push({ path, line, condition, variable: `DEVTOOLS_KIT_CFG_${probes.length}_` });
    }
  }
  return probes;
}

/** The line to add at the end of the file. */
export const probeLine = ({ condition, variable }: Probe): string =>
  `\n#[cfg(${condition})] const _: () = { let _ = option_env!("${variable}"); };\n`;

function endOfItem(code: string, start: number): number {
  const enders = ITEM.test(code.slice(start)) ? ";}" : ";},";
  let depth = 0;
  for (let at = start; at < code.length; at++) {
    const mark = code.charAt(at);
    if ("([{".includes(mark)) depth++;
    if (")]}".includes(mark)) depth--;
    if (depth < 0 || (depth === 0 && enders.includes(mark))) return at + 1;
  }
  return code.length;
}
