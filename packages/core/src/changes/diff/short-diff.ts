import { count, head, tail } from "../../contract/wording.js";
import { commonEnds } from "../../host/text/common-ends.js";
import { occurrences } from "../../host/text/line-ending.js";

const MAX_LINES = 60;
const MAX_LINE_LENGTH = 240;
/** What is kept of a long line before the place where it differs. */
const LEAD = 60;

/** `+3 -1`, for a diff that `changeDiff` made. Empty if it has no lines. */
export function diffStat(diff: string): string {
  const headers = diff.match(/\n--- [^\n]*\n\+\+\+ [^\n]*\n@@ /g)?.length ?? 0;
  const [added, removed] = ["\n+", "\n-"].map((mark) => occurrences(diff, mark) - headers);
  return [added && `+${added}`, removed && `-${removed}`].filter(Boolean).join(" ");
}

/** What is worth a reader's time in a diff that `changeDiff` made: not the files that came or went whole. */
export function shortDiff(diff: string, { named }: { named: boolean }): string {
  const sections = diff.split("\ndiff --git ").flatMap((section) => {
    const [header, oldName, newName = ""] = /\n--- ([^\n]*)\n\+\+\+ ([^\n]*)\n/.exec(section) ?? [];
    if (!header || oldName === "/dev/null" || newName === "/dev/null") return [];
    const hunks = section.slice(section.indexOf(header) + header.length);
    return [named ? `=== ${newName.replace("b/", "").trimEnd()}\n${hunks}` : hunks];
  });
  return shortHunks(sections.map((section) => section.replace(/\n$/, "")).join("\n"));
}

/** The first lines of some hunks, each cut to the part that matters. */
export function shortHunks(hunks: string): string {
  const text = hunks.endsWith("\n") ? hunks.slice(0, -1) : hunks;
  const lines = text.split("\n", MAX_LINES).map((line) => line.replace(/^(.)\ufeff/, "$1").replace(/\r$/, ""));
  const more = occurrences(text, "\n") + 1 - lines.length;
  const shown = lines.map((line, index) => (line.length > MAX_LINE_LENGTH ? window(line, twinOf(lines, index)) : line));
  return [...shown, ...(more > 0 ? [`[… ${count(more, "more line")} of diff]`] : [])].join("\n");
}

/** The line that this one replaces, or is replaced by. */
function twinOf(lines: string[], index: number): string | undefined {
  const sign = lines[index]?.[0];
  if (sign === "-") return lines.slice(index).find((line) => line.startsWith("+"));
  return sign === "+" ? lines.slice(0, index).findLast((line) => line.startsWith("-")) : undefined;
}

function window(line: string, twin = ""): string {
  const body = line.slice(1);
  const skipped = Math.max(0, commonEnds(body, twin.slice(1)).start - LEAD);
  const rest = tail(body, body.length - skipped);
  return `${line[0]}${skipped > 0 ? "…" : ""}${head(rest, MAX_LINE_LENGTH)}${rest.length > MAX_LINE_LENGTH ? "…" : ""}`;
}
