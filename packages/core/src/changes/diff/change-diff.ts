import { MAX_FILE_BYTES } from "../../contract/limits.js";
import type { Place } from "../../contract/tool.js";
import { commonEnds } from "../../host/text/common-ends.js";
import { decodeText } from "../../host/text/decode.js";
import { reportedSteps, type Step } from "../change.js";
import { type Entry, NO_BYTES } from "../entry.js";
import { hunksOf } from "./hunks.js";
import type { HunksMethods } from "./hunks.worker.js";
import { quoteName } from "./quoted-name.js";

/** Bytes between the first difference and the last, above which a diff could keep the server from answering. */
const THREAD_ABOVE = 1_000_000;

/** A change as git would show it. Once the diff has passed what a result can hold, files are only named. */
export async function changeDiff(steps: readonly Step[], { display }: Pick<Place, "display">): Promise<string> {
  let diff = "";
  for (const { path, from = path, ...step } of reportedSteps(steps)) {
    const [before, after] = [step.before, step.after].map((entry) => (entry?.kind === "folder" ? undefined : entry));
    if (!before && !after) continue;
    const [oldName, newName] = [display(from), display(path)];
    diff += `diff --git ${quoteName(`a/${oldName}`)} ${quoteName(`b/${newName}`)}\n${modeLines(before, after)}`;
    if (from !== path) diff += `rename from ${quoteName(oldName)}\nrename to ${quoteName(newName)}\n`;

    const [oldBytes, newBytes] = [before?.bytes ?? NO_BYTES, after?.bytes ?? NO_BYTES];
    if (oldBytes.equals(newBytes)) continue;
    const oldLabel = before ? quoteName(`a/${oldName}`) : "/dev/null";
    const newLabel = after ? quoteName(`b/${newName}`) : "/dev/null";
    const hunks = diff.length < MAX_FILE_BYTES ? await hunksBetween(oldBytes, newBytes) : undefined;
    diff += hunks
      ? `--- ${ended(oldLabel)}\n+++ ${ended(newLabel)}\n${hunks}`
      : `Binary files ${oldLabel} and ${newLabel} differ\n`;
  }
  return diff;
}

/** Undefined unless both are text, of a size worth showing. */
export async function hunksBetween(before: Buffer, after: Buffer): Promise<string | undefined> {
  if (Math.max(before.length, after.length) > 2 * MAX_FILE_BYTES) return undefined;
  const [old, now] = [await textOf(before), await textOf(after)];
  if (old === undefined || now === undefined) return undefined;
  const shared = commonEnds(before, after);
  if (Math.min(before.length, after.length) - shared.start - shared.end <= THREAD_ABOVE) return hunksOf(old, now);
  const { StoppableWorker } = await import("../../host/worker.js");
  return new StoppableWorker<HunksMethods>("hunks").callOnce("hunks", [old, now]);
}

/** To git and patch, a UTF-8 BOM is part of the first line. */
async function textOf(bytes: Buffer): Promise<string | undefined> {
  const file = await decodeText(bytes);
  return file?.encoding === "utf-8" && file.bomBytes > 0 ? `\ufeff${file.text}` : file?.text;
}

function modeLines(before?: Entry, after?: Entry): string {
  const [old, now] = [before, after].map(
    (entry) => entry && (entry.kind === "symlink" ? "120000" : (entry.mode ?? 0) & 0o100 ? "100755" : "100644"),
  );
  if (!old) return `new file mode ${now}\n`;
  if (!now) return `deleted file mode ${old}\n`;
  return old === now ? "" : `old mode ${old}\nnew mode ${now}\n`;
}

/** A tab tells patch where a name with spaces ends. */
const ended = (label: string) => (label.includes(" ") ? `${label}\t` : label);
