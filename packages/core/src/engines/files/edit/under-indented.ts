import { isEmptyLine, leadingSpace, opensBlock } from "./characters.js";
import type { Span } from "./normal-form.js";
import type { Source } from "./source.js";

/** A line that belongs further left than the one above it. */
const LEAVES_BLOCK = /^\s*(?:[})\]]|<\/|(?:end|fi|done|esac|else|elif|except|finally|catch|case|default)\b)/;

/**
 * A first line quoted with too little indentation is found as it is, starting in the middle of the file's. Says whether
 * writing the new text as sent would then put lines at the wrong depth.
 *
 *     file   "    a();"
 *     edit   "  a();" to "  a();\n  b();" is true: b() would land two columns left of a()
 */
export function isUnderIndented(source: Source, { start }: Span, edit: { old: string; new: string }): boolean {
  const { old, new: fresh } = edit;
  const sent = leadingSpace(old);
  const deletesLine = fresh === "" && old.endsWith("\n");
  if (sent === "" || sent === " " || sent === old) return false;
  const [top = "", ...below] = old.trimEnd().split("\n");
  if (below.length > 0) {
    // Whatever takes the first line's place would get the indentation that was left out of it.
    const line = source.textOf(source.lineAt(start));
    const isShort = top.trim() !== "" && line.trim() === top.trim() && leadingSpace(line).length > sent.length;
    return isShort && !fresh.startsWith(`${top}\n`);
  }
  if (!deletesLine && !fresh.includes("\n")) return false;
  const line = source.textOf(source.lineAt(start));
  const missing = leadingSpace(line).length - sent.length;
  if (missing < 1 || line.trim() !== old.trim()) return false;
  if (deletesLine) return true;

  const lines = fresh.split("\n").filter((each) => !isEmptyLine(each));
  const [first, second] = lines;
  if (!first || !second || LEAVES_BLOCK.test(second) || !lines.every((each) => each.startsWith(sent))) return false;
  const depth = leadingSpace(second).length;
  return opensBlock(first.trim()) ? depth <= leadingSpace(first).length + missing : depth === sent.length;
}
