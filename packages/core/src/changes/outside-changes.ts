import { ToolError } from "../contract/errors.js";
import type { Place } from "../contract/tool.js";
import { digest } from "../host/digest.js";
import { yieldToEventLoop } from "../host/waiting.js";
import { reportedSteps, type Step } from "./change.js";
import { patchBetween } from "./diff/change-diff.js";
import { shortHunks } from "./diff/short-diff.js";
import { hashOf, sameContent } from "./entry.js";
import type { SeenFiles } from "./seen-files.js";

const READ_AGAIN = "Read the file again, then redo the change on what is there now.";

/** Compares the files of one plan with what the session last saw of them. */
export class OutsideChanges {
  /** The real path for which the caller gave the current hash, which shows that it knows the content. */
  #hashConfirmed?: string;

  constructor(
    private readonly seen: SeenFiles,
    private readonly place: Place,
  ) {}

  async expectHash(real: string, bytes: Buffer | undefined, expected: string): Promise<void> {
    if (bytes && digest(bytes) === expected.trim()) {
      this.#hashConfirmed = real;
      return;
    }
    const name = this.place.display(real);
    if (!bytes) {
      const hint = "To create it, leave expected_hash out.";
      throw new ToolError("conflict", `${name} does not exist, so it does not have the hash ${expected}.`, hint);
    }
    const detail = this.seen.hash(real) === expected ? await this.#difference(real, bytes) : undefined;
    throw new ToolError("conflict", `${name} does not have the hash ${expected}. Nothing was written.`, READ_AGAIN, {
      detail,
    });
  }

  /** Throws a conflict for the first file that has changed, unless it is `safe` there. Gives warnings for those. */
  async review(steps: readonly Step[], safe: (real: string) => boolean): Promise<string[]> {
    const warnings: string[] = [];
    for (const { path, before } of steps) {
      await yieldToEventLoop();
      const seenHash = path === this.#hashConfirmed ? undefined : this.seen.hash(path);
      if (!seenHash || (before && hashOf(before) === seenHash)) continue;
      const name = this.place.display(path);
      // Only a warning: a conflict is cleared by reading the file again, which is impossible here.
      if (before?.kind !== "file") {
        warnings.push(`${name} had been removed since you last saw it.`);
        continue;
      }
      const detail = await this.#difference(path, before.bytes);
      const message = `${name} was changed by something else since you last saw it`;
      if (!safe(path)) throw new ToolError("conflict", `${message}. Nothing was written.`, READ_AGAIN, { detail });
      warnings.push(`${message}. That change is kept${detail ? `:\n${detail}` : "."}`);
    }
    return warnings;
  }

  async #difference(real: string, now: Buffer): Promise<string | undefined> {
    const old = this.seen.bytes(real);
    const hunks = old && (await patchBetween(old, now));
    return hunks && shortHunks(hunks);
  }
}

/** Records a session's own changes as seen, except for a file that it moved without ever reading it. */
export async function rememberSteps(seen: SeenFiles, steps: readonly Step[]): Promise<void> {
  for (const { path, from, before, after } of reportedSteps(steps)) {
    await yieldToEventLoop();
    const unseen = from !== undefined && !seen.hash(from) && sameContent(before, after);
    if (from !== undefined) seen.forget(from);
    if (after?.kind === "file" && !unseen) seen.remember(path, hashOf(after), after.bytes);
    else seen.forget(path);
  }
}

/** What a session's own command made of a file counts as seen, unless something else had changed that file first. */
export function rememberCommand(seen: SeenFiles, steps: readonly Step[]): void {
  for (const { path, before, after } of steps) {
    const seenHash = seen.hash(path);
    if (!seenHash || (before && hashOf(before) !== seenHash)) continue;
    if (after?.kind === "file") seen.remember(path, hashOf(after), after.bytes);
    else seen.forget(path);
  }
}
