// Replacing, removing and inserting beside a definition, as splices.
import { ToolError } from "../../../contract/errors.js";
import { usualLineEnding, withLineEnding } from "../../../host/text/line-ending.js";
import { Lines } from "../../../host/text/lines.js";
import type { Splice } from "../../../host/text/splice.js";
import type { Definition } from "../languages/definition.js";
import { reindent } from "./reindent.js";

export type Restructuring = "replace" | "insert_before" | "insert_after" | "remove";

const STARTS_WITH_COMMENT = /^\s*(\/\/|\/\*|#(\s|#|$))/;
const ONLY_A_COMMENT = /^\s*((\/\/|#(?!\w)).*|\/\*((?!\*\/).)*\*\/\s*)?$/;

export function restructure(action: Restructuring, text: string, definition: Definition, code = ""): Splice {
  const { name, kind, shared, commentStart, start, end, endLine } = definition;
  if (shared && (action !== "replace" || !/^(method|getter|setter|member)$/.test(kind))) {
    const message = `${name} is one item of a list or of a larger statement. Nothing was changed.`;
    throw new ToolError("unsupported", message, "Change it with file_edit.");
  }
  const lines = new Lines(text);
  const ending = usualLineEnding(text);
  const firstLine = lines.lineAt(commentStart);
  const lineStart = lines.startOf(firstLine);
  const lineEnd = lines.startOf(endLine) + lines.textOf(endLine).length;
  const [indent = ""] = /^[ \t]*/.exec(lines.textOf(firstLine)) ?? [];
  const startsLine = lineStart + indent.length === commentStart;
  const endsLine = ONLY_A_COMMENT.test(text.slice(end, lineEnd));
  const isBlank = (line: number) => line >= 1 && lines.startOf(line) < text.length && lines.textOf(line).trim() === "";
  const blanks = (from: number, step: number): number => {
    let amount = 0;
    while (isBlank(from + amount * step)) amount++;
    return amount;
  };
  const [above, below] = [blanks(firstLine - 1, -1), blanks(endLine + 1, 1)];

  if (action === "remove") {
    if (!startsLine || !endsLine)
      return { start: commentStart, end: end + indentLength(text.slice(end, lineEnd)), text: "" };
    // The gap below goes with it; for the last in a file or block, the gap above.
    const next = lines.textOf(endLine + 1 + below);
    const isLast = next.trim() === "" || indentLength(next) < indent.length;
    const [from, to] = isLast
      ? [firstLine - above, endLine + 1]
      : [firstLine, endLine + 1 + (above || firstLine === 1 || indent ? below : 0)];
    return { start: lines.startOf(from), end: lines.startOf(to), text: "" };
  }

  const trimmed = withLineEnding(code, "\n")
    .replace(/^([ \t]*\n)+/, "")
    .trimEnd();
  const usesTabs = indent ? indent.startsWith("\t") : /^\t/m.test(text) && !/^ {2}/m.test(text);
  const fitted = withLineEnding(reindent(trimmed, indent, usesTabs), ending).trimStart();
  if (action === "replace") return { start: STARTS_WITH_COMMENT.test(code) ? commentStart : start, end, text: fitted };
  const isPacked = above + below === 0 && !fitted.includes(ending) && firstLine === endLine;
  const gap = ending.repeat(isPacked ? 1 : 1 + Math.min(2, Math.max(1, above || below))) + indent;
  if (action === "insert_before") return { start: commentStart, end: commentStart, text: fitted + gap };
  const at = endsLine ? lineEnd : end;
  return { start: at, end: at, text: gap + fitted };
}

const indentLength = (line: string) => line.length - line.trimStart().length;

/** What a replacement leaves out of the old definition's head, which is more often a slip than meant. */
export function droppedFromHead(text: string, { start, headStart, signature }: Definition, code: string): string[] {
  const decorators = text.slice(start, headStart).match(/^[ \t]*(@|#?\[)[\w.]+/gm) ?? [];
  const visibility = /^(export default|export|pub)\b/.exec(signature)?.slice(0, 1) ?? [];
  return [...decorators.map((each) => each.trim()), ...visibility].filter((word) => !code.includes(word));
}
