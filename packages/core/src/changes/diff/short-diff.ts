import { count, head, tail } from "../../contract/wording.js";
import { commonEnds } from "../../host/text/common-ends.js";
import { occurrences } from "../../host/text/line-ending.js";
import { unescapeName } from "./quoted-name.js";

const MAX_LINES = 60;
const MAX_LINE_LENGTH = 240;
/** What is kept of a long line before the place where it differs. */
const LEAD = 60;

/**
 * What a reply shows of a diff that `changeDiff` made: `stat`, such as `+3 -1`, and an `excerpt` that leaves out created
 * and deleted files. It takes one pass, as a diff can have millions of lines.
 */
export function summariseDiff(diff: string, { named }: { named: boolean }): { stat: string; excerpt: string } {
  const lines: string[] = [];
  let [added, removed, total, inHunks, shown] = [0, 0, 0, false, false];
  for (let at = 0, end = 0; at < diff.length; at = end + 1) {
    end = (diff.indexOf("\n", at) + 1 || diff.length + 1) - 1;
    const sign = diff[at];
    if (sign === "d") inHunks = false;
    else if (inHunks) {
      if (sign === "+") added++;
      if (sign === "-") removed++;
      if (shown && total++ < MAX_LINES) lines.push(diff.slice(at, end));
    } else if (sign === "-") shown = diff.slice(at, end) !== "--- /dev/null";
    else if (sign === "+") {
      inHunks = true;
      shown &&= diff.slice(at, end) !== "+++ /dev/null";
      if (shown && named && total++ < MAX_LINES) lines.push(`=== ${plainName(diff.slice(at + 4, end))}`);
    }
  }
  const stat = [added && `+${added}`, removed && `-${removed}`].filter(Boolean).join(" ");
  return { stat, excerpt: showLines(lines, total) };
}

/** `"b/caf\303\251"` gives `café`. A name with a control character stays quoted, so that it stays on its line. */
function plainName(label: string): string {
  const name = label.replace("b/", "").trimEnd();
  const plain = name.startsWith('"') ? unescapeName(Buffer.from(name.slice(1, -1))).toString() : name;
  return /\p{Cc}/u.test(plain) ? name : plain;
}

/** The first lines of some hunks, each cut to the part that matters. */
export function shortHunks(hunks: string): string {
  const text = hunks.endsWith("\n") ? hunks.slice(0, -1) : hunks;
  return showLines(text.split("\n", MAX_LINES), occurrences(text, "\n") + 1);
}

function showLines(first: string[], total: number): string {
  const lines = first.map((line) => line.replace(/^(.)\ufeff/, "$1").replace(/\r$/, ""));
  const more = total - lines.length;
  const shown = lines.map((line, at) =>
    line.length > MAX_LINE_LENGTH ? cutLine(line, counterpartOf(lines, at)) : line,
  );
  return [...shown, ...(more > 0 ? [`[… ${count(more, "more line")} of diff]`] : [])].join("\n");
}

/** The line that this one replaces, or is replaced by. */
function counterpartOf(lines: string[], index: number): string | undefined {
  const sign = lines[index]?.[0];
  if (sign === "-") return lines.slice(index).find((line) => line.startsWith("+"));
  return sign === "+" ? lines.slice(0, index).findLast((line) => line.startsWith("-")) : undefined;
}

function cutLine(line: string, counterpart = ""): string {
  const body = line.slice(1);
  const skipped = Math.max(0, commonEnds(body, counterpart.slice(1)).start - LEAD);
  const rest = tail(body, body.length - skipped);
  return `${line[0]}${skipped > 0 ? "…" : ""}${head(rest, MAX_LINE_LENGTH)}${rest.length > MAX_LINE_LENGTH ? "…" : ""}`;
}
