import { accessSync, constants } from "node:fs";
import { ToolError } from "../contract/errors.js";
import type { Place } from "../contract/tool.js";
import type { Step } from "./change.js";
import { sameContent, statEntry } from "./entry.js";

/** Refuses what the system would let through: a rename replaces a read-only file, and root may write anything. */
export function refuseUnwritable(steps: readonly Step[], { display }: Place): void {
  const byInode = new Map<string, Step>();
  for (const step of steps) {
    const { path, before, after } = step;
    if (before?.kind !== "file" || after?.kind !== "file" || sameContent(before, after)) continue;
    if (before.mode === after.mode && isReadOnly(path, before.mode ?? 0)) {
      const hint = "Ask the user whether it may be changed; chmod u+w makes it writable.";
      throw new ToolError("io_error", `${display(path)} is read-only. Nothing was changed.`, hint);
    }
    const stats = statEntry(path);
    if (!stats || stats.nlink === 1 || after.replacesLink) continue;
    const otherLink = byInode.get(`${stats.dev}:${stats.ino}`);
    if (otherLink && !sameContent(otherLink.after, after)) {
      const message = `${display(otherLink.path)} and ${display(path)} are hard links to one file, and would get different content.`;
      throw new ToolError("conflict", message, "Make all the edits under one of the names.");
    }
    byInode.set(`${stats.dev}:${stats.ino}`, step);
  }
}

function isReadOnly(path: string, mode: number): boolean {
  try {
    accessSync(path, constants.W_OK);
    return (mode & 0o222) === 0;
  } catch {
    return true;
  }
}
