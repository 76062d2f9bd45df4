import { isEmptyLine, leadingSpace, opensBlock } from "./characters.js";
import type { Span } from "./normal-form.js";
import type { Source } from "./source.js";

/** A line that belongs further left than the one above it. */
const LEAVES_BLOCK = /^\s*(?:[})\]]|<\/|(?:end|fi|done|esac|else|elif|except|finally|catch|case|default)\b)/;

interface Texts {
  old: string;
  new: string;
}

/** Whether the places where the old text stands verbatim must still be rewritten like loose ones. */
export function startsInIndentation(source: Source, places: Span[], edit: Texts): boolean {
  if (edit.new === "" && edit.old.endsWith("\n")) return leavesIndentation(source, places, edit.old);
  const [only, other] = places;
  return only !== undefined && !other && isUnderIndented(source, only, edit);
}

/** Deleting whole lines from the middle of their indentation would add the rest of it to the next line. */
function leavesIndentation(source: Source, places: Span[], old: string): boolean {
  const top = old.slice(0, old.indexOf("\n")).trim();
  const startsLine = ({ start }: Span) => source.textOf(source.lineAt(start)).trim() === top;
  const isShort = ({ start }: Span) => start > source.startOf(source.lineAt(start));
  return top !== "" && places.every(startsLine) && places.some(isShort);
}

/**
 * A first line quoted with too little indentation is found as it is, starting in the middle of the file's. Says whether
 * writing the new text as sent would then put lines at the wrong depth.
 *
 *     file   "    a();"
 *     edit   "  a();" to "  a();\n  b();" is true: b() would land two columns left of a()
 */
function isUnderIndented(source: Source, { start }: Span, { old, new: fresh }: Texts): boolean {
  const sent = leadingSpace(old);
  if (sent === "" || sent === " " || sent === old) return false;
  const [top = "", ...below] = old.trimEnd().split("\n");
  const line = source.textOf(source.lineAt(start));
  const missing = leadingSpace(line).length - sent.length;
  if (missing < 1 || top.trim() === "" || line.trim() !== top.trim()) return false;
  // Whatever takes the first line's place would get the indentation that was left out of it.
  if (below.length > 0) return !fresh.startsWith(`${top}\n`);

  const lines = fresh.split("\n").filter((each) => !isEmptyLine(each));
  const [first, second] = lines;
  if (!first || !second || LEAVES_BLOCK.test(second) || !lines.every((each) => each.startsWith(sent))) return false;
  const depth = leadingSpace(second).length;
  return opensBlock(first.trim()) ? depth <= leadingSpace(first).length + missing : depth === sent.length;
}
