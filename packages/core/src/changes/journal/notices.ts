// Any workspace's call may roll back a crash. What it did waits here for the next call in the workspace concerned.
import { rmSync } from "node:fs";
import { DAY_MS } from "../../contract/limits.js";
import { contains } from "../../host/paths.js";
import { readState, writeState } from "../../host/state-folder.js";
import { noticesFile } from "../journal-paths.js";
import { JOURNAL_LIMITS } from "./sweep.js";

export interface Notice {
  /** ISO 8601. */
  time: string;
  id: string;
  tool: string;
  workspace: string;
  /** The paths that could not be put back. */
  left: string[];
}

export const concerns = ({ workspace }: Notice, roots: readonly string[]): boolean =>
  roots.some((root) => contains(root, workspace) || contains(workspace, root));

export function readNotices(home: string): Notice[] {
  try {
    return readState<{ version: 1; notices: Notice[] }>(noticesFile(home), 1)?.notices ?? [];
  } catch {
    return [];
  }
}

/** Only for a holder of the write lock. */
export function writeNotices(home: string, all: Notice[]): void {
  const notices = all.filter(({ time }) => Date.now() - Date.parse(time) < JOURNAL_LIMITS.days * DAY_MS);
  if (notices.length > 0) writeState(noticesFile(home), { version: 1, notices });
  else rmSync(noticesFile(home), { force: true });
}
