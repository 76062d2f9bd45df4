import { decodeText, detectFormat } from "../../host/text/decode.js";
import { patchBetween } from "../diff/change-diff.js";
import { shortHunks } from "../diff/short-diff.js";
import { type Entry, sameContent } from "../entry.js";
import { isLargeDiff, runTextJob } from "../text-jobs.js";

/** Why a step cannot be taken back. */
export class Clash {
  constructor(
    /** Follows the file's name. */
    readonly reason: string,
    readonly lines?: string,
  ) {}
}

/** `now` with the change from `before` to `after` taken out. */
export async function reverted(
  before: Entry | undefined,
  after: Entry | undefined,
  now: Entry | undefined,
  signal: AbortSignal,
): Promise<Entry | undefined | Clash> {
  if (!before || !after || !now || now.kind !== after.kind) {
    if (sameContent(now, after)) return before;
    if (sameContent(now, before)) return now;
    if (!now) return new Clash("has since been removed or moved");
    if (!after) return new Clash("exists again");
    if (before) return new Clash(`is now a ${now.kind}`);
    const hunks = await patchBetween(after.bytes, now.bytes);
    return new Clash("has been changed since it was made", hunks && shortHunks(hunks));
  }
  const isMergeable = before.kind === "file" && now.kind === "file";
  const bytes = sameContent(now, after)
    ? before.bytes
    : isMergeable
      ? await merged(after.bytes, before.bytes, now.bytes, signal)
      : new Clash("has been changed since");
  if (bytes instanceof Clash) return bytes;
  return { ...before, bytes, mode: before.mode === after.mode ? now.mode : before.mode, owner: now.owner };
}

/** Merges bytes and not decoded text, so that none is re-encoded. */
async function merged(after: Buffer, before: Buffer, now: Buffer, signal: AbortSignal): Promise<Buffer | Clash> {
  if (after.equals(before) || before.equals(now)) return now;
  const all = [after, before, now];
  const encodings = all.map((bytes) => detectFormat(bytes)?.encoding);
  const wide = encodings.find((encoding) => encoding?.startsWith("utf-16"));
  if (
    encodings.some((encoding) => !encoding || encoding.startsWith("utf-32")) ||
    (wide && all.some(({ length }) => length % 2 !== 0))
  )
    return new Clash("has been changed since, and is not text that can be merged");
  if (wide && encodings.some((encoding) => encoding !== wide)) return new Clash("has another encoding now");
  const units = wide ? "utf16le" : "latin1";
  const inOrder = (bytes: Buffer) => (wide === "utf-16be" ? Buffer.from(bytes).swap16() : bytes);
  const view = (bytes: Buffer) => inOrder(bytes).toString(units);
  const texts = { after: view(after), before: view(before), now: view(now) };
  const options = { large: [texts.before, texts.now].some((each) => isLargeDiff(texts.after, each)), signal };
  const result = await runTextJob("revertLines", texts, options);
  if (typeof result === "string") return inOrder(Buffer.from(result, units));

  const decoded = async (bytes: Buffer) => (await decodeText(bytes))?.text ?? "";
  const shown = { after: await decoded(after), before: await decoded(before), now: await decoded(now), clash: result };
  const reason = result.isNearby
    ? "has since been changed beside lines that occur more than once, so which of them to take back is not sure"
    : "has since been changed in the same place";
  return new Clash(reason, await runTextJob("showClash", shown, options));
}
