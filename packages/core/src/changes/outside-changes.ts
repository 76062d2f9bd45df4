import { ToolError } from "../contract/errors.js";
import type { Place } from "../contract/tool.js";
import { digest } from "../host/digest.js";
import { reportedSteps, type Step } from "./change.js";
import { hunksBetween } from "./diff/change-diff.js";
import { shortHunks } from "./diff/short-diff.js";
import { hashOf, sameContent } from "./entry.js";
import type { SeenFile, SeenFiles } from "./seen-files.js";

const READ_AGAIN = "Read the file again, then redo the change on what is there now.";

/** Compares the files of one plan with what the session last saw of them. */
export class OutsideChanges {
  /** The real path whose present hash the caller has given, and so knows as it is. */
  #vouchedFor?: string;

  constructor(
    private readonly seen: SeenFiles,
    private readonly place: Place,
  ) {}

  async expectHash(real: string, bytes: Buffer | undefined, expected: string): Promise<void> {
    if (bytes && digest(bytes) === expected.trim()) {
      this.#vouchedFor = real;
      return;
    }
    const name = this.place.display(real);
    if (!bytes) {
      const hint = "To create it, leave expected_hash out.";
      throw new ToolError("conflict", `${name} does not exist, so it does not have the hash ${expected}.`, hint);
    }
    const detail = this.seen.recall(real)?.hash === expected ? await this.#difference(real, bytes) : undefined;
    throw new ToolError("conflict", `${name} does not have the hash ${expected}. Nothing was written.`, READ_AGAIN, {
      detail,
    });
  }

  /** Throws a conflict for the first file that has changed, unless it is `safe` there. Gives warnings for those. */
  async review(steps: readonly Step[], safe: (real: string) => boolean): Promise<string[]> {
    const warnings: string[] = [];
    for (const { path, before } of steps) {
      const sighting = path === this.#vouchedFor ? undefined : this.seen.recall(path);
      if (!sighting || (before && isAsSeen(before.bytes, sighting))) continue;
      const name = this.place.display(path);
      // No conflict, which reading the file again could never clear.
      if (before?.kind !== "file") {
        warnings.push(`${name} had been removed since you last saw it.`);
        continue;
      }
      const detail = await this.#difference(path, before.bytes);
      const news = `${name} was changed by something else since you last saw it`;
      if (!safe(path)) throw new ToolError("conflict", `${news}. Nothing was written.`, READ_AGAIN, { detail });
      warnings.push(`${news}. That change is kept${detail ? `:\n${detail}` : "."}`);
    }
    return warnings;
  }

  async #difference(real: string, now: Buffer): Promise<string | undefined> {
    const old = this.seen.recall(real)?.bytes;
    const hunks = old && (await hunksBetween(old, now));
    return hunks && shortHunks(hunks);
  }
}

/** Comparing bytes is far cheaper than hashing them. */
const isAsSeen = (now: Buffer, { bytes, hash }: SeenFile) => bytes?.equals(now) || digest(now) === hash;

/** A session follows its own changes. Moving a file that it never saw is not seeing it. */
export function followSteps(seen: SeenFiles, steps: readonly Step[]): void {
  for (const { path, from, before, after } of reportedSteps(steps)) {
    const unseen = from !== undefined && !seen.recall(from) && sameContent(before, after);
    if (from !== undefined) seen.forget(from);
    if (after?.kind === "file" && !unseen) seen.remember(path, hashOf(after), after.bytes);
    else seen.forget(path);
  }
}
