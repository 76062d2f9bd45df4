import { commonEnds } from "../host/text/common-ends.js";
import { inWorkerIfLarge } from "../host/worker.js";
import { isPartOf } from "./diff/is-part-of.js";
import { writePatch } from "./diff/patch.js";
import { judgeText } from "./overwrite-guard/judge-text.js";
import { rewriteLines } from "./rewrite-lines.js";
import { revertLines } from "./undo/merge.js";
import { showClash } from "./undo/show-clash.js";

/** The work on a change that needs a line diff, and so can take seconds. */
export const textJobs = { writePatch, revertLines, showClash, rewriteLines, judgeText, isPartOf };

export const runTextJob = inWorkerIfLarge("text-jobs", textJobs);

/** Characters to compare, above which a line diff could keep the server from answering. */
const THREAD_ABOVE = 40_000;

/** Only the part between the first difference and the last is compared. The rest costs about a twentieth as much. */
export function isLargeDiff(old: string, now: string): boolean {
  const { start, end } = commonEnds(old, now);
  return Math.min(old.length, now.length) - start - end + Math.max(old.length, now.length) / 20 > THREAD_ABOVE;
}
