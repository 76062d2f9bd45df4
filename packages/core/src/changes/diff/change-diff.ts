import { MAX_FILE_BYTES } from "../../contract/limits.js";
import type { ToolContext } from "../../contract/tool.js";
import { decodeText, type TextOrigin } from "../../host/text/decode.js";
import { yieldToEventLoop } from "../../host/waiting.js";
import { reportedSteps, type Step } from "../change.js";
import { type Entry, NO_BYTES } from "../entry.js";
import { isLargeDiff, runTextJob } from "../text-jobs.js";
import { type PatchHeader, writePatch } from "./patch.js";

/** A change as git would show it. Once the diff has passed what a result can hold, files are only named. */
export async function changeDiff(
  steps: readonly Step[],
  { display, signal }: Pick<ToolContext, "display" | "signal">,
  encodings?: ReadonlyMap<string, string>,
) {
  let diff = "";
  for (const { path, from = path, ...step } of reportedSteps(steps)) {
    await yieldToEventLoop(signal);
    const [before, after] = [step.before, step.after].map((entry) => (entry?.kind === "folder" ? undefined : entry));
    if (!before && !after) continue;
    const header = gitHeader(display(from), display(path), before, after);
    const [old, now] = [before?.bytes ?? NO_BYTES, after?.bytes ?? NO_BYTES];
    const origin = { path, fallback: encodings?.get(path) };
    const differs = !old.equals(now);
    const patch =
      differs && diff.length < MAX_FILE_BYTES ? await patchBetween(old, now, header, signal, origin) : undefined;
    // Other bytes can decode to the same text, which leaves no hunk to show.
    if (patch?.includes("\n@@ ")) diff += patch;
    else diff += writePatch({ header: { ...header, isBinary: differs }, old: "", now: "" });
  }
  return diff;
}

/** Undefined unless both are text, of a size worth showing. With no header, only the hunks. */
export async function patchBetween(
  before: Buffer,
  after: Buffer,
  header?: PatchHeader,
  signal?: AbortSignal,
  origin?: TextOrigin,
) {
  if (Math.max(before.length, after.length) > 2 * MAX_FILE_BYTES) return undefined;
  const [old, now] = [await textOf(before, origin), await textOf(after, origin)];
  if (old === undefined || now === undefined) return undefined;
  return runTextJob("writePatch", { header, old, now }, { large: isLargeDiff(old, now), signal });
}

/** To git and patch, a UTF-8 BOM is part of the first line. */
async function textOf(bytes: Buffer, origin?: TextOrigin): Promise<string | undefined> {
  const file = await decodeText(bytes, origin);
  return file?.encoding === "utf-8" && file.bomBytes > 0 ? `\ufeff${file.text}` : file?.text;
}

function gitHeader(oldName: string, newName: string, before?: Entry, after?: Entry): PatchHeader {
  const [oldMode, newMode] = [before, after].map(
    (entry) => entry && (entry.kind === "symlink" ? "120000" : (entry.mode ?? 0) & 0o100 ? "100755" : "100644"),
  );
  // `patch` needs a tab to see where a name with spaces ends, and one is written only in front of a header.
  const afterName = (name: string) => (name.includes(" ") ? " " : undefined);
  return {
    isGit: true,
    isCreate: !before,
    isDelete: !after,
    isRename: oldName !== newName,
    oldFileName: before ? `a/${oldName}` : "/dev/null",
    newFileName: after ? `b/${newName}` : "/dev/null",
    oldHeader: before && afterName(oldName),
    newHeader: after && afterName(newName),
    ...(oldMode !== newMode && { oldMode, newMode }),
  };
}
