// Checkpoints are named numbers in the journal, a file for each session. Only a holder of the write lock changes them.
import { rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { digest } from "../../host/digest.js";
import { namesIn } from "../../host/paths.js";
import { readState, writeState } from "../../host/state-folder.js";
import { checkpointsFolder } from "../journal-paths.js";
import type { ChangeFacts } from "./record.js";

const MAX_CHECKPOINTS = 1000;

export interface Checkpoint {
  name: string;
  /** ISO 8601. */
  time: string;
  /** The number of the last change before it. */
  mark: number;
  /** Where git's HEAD was, if the workspace is in a repository. */
  head?: string;
  /** The journal has dropped some of the changes since. */
  expired?: true;
}

/** A session. All one-shot calls on a workspace count as one, whose id is null. */
export type Owner = Pick<ChangeFacts, "session" | "workspace">;

interface Stored extends Owner {
  version: 1;
  /** Oldest first. */
  checkpoints: Checkpoint[];
}

const fileOf = (home: string, { session, workspace }: Owner) =>
  join(checkpointsFolder(home), `${digest(session ?? workspace)}.json`);

export function checkpointsOf(home: string, owner: Owner): Checkpoint[] {
  return readState<Stored>(fileOf(home, owner), 1)?.checkpoints ?? [];
}

/** The checkpoints of every session, for a reader in any process. */
export function allCheckpoints(home: string): (Owner & { checkpoints: Checkpoint[] })[] {
  return namesIn(checkpointsFolder(home))
    .filter((name) => name.endsWith(".json"))
    .flatMap((name) => intactState(join(checkpointsFolder(home), name)) ?? []);
}

export function saveCheckpoints(home: string, { session, workspace }: Owner, checkpoints: Checkpoint[]): void {
  const stored: Stored = { version: 1, session, workspace, checkpoints: checkpoints.slice(-MAX_CHECKPOINTS) };
  writeState(fileOf(home, stored), stored);
}

/** Marks the checkpoints that need one of the dropped changes, and forgets sessions that set none since `oldest`. */
export function expireCheckpoints(
  home: string,
  dropped: readonly (Owner & Pick<ChangeFacts, "parent"> & { number: number })[],
  oldest: number,
): void {
  const newestLost = new Map<string, number>();
  for (const { session, parent, workspace, number } of dropped) {
    for (const id of parent === undefined ? [session] : [session, parent]) {
      const file = fileOf(home, { session: id, workspace });
      newestLost.set(file, Math.max(number, newestLost.get(file) ?? 0));
    }
  }
  for (const file of namesIn(checkpointsFolder(home)).map((name) => join(checkpointsFolder(home), name))) {
    if (statSync(file).mtimeMs < oldest) rmSync(file);
    const lost = newestLost.get(file);
    const stored = lost === undefined ? undefined : intactState(file);
    const expiring = stored?.checkpoints.filter(({ mark, expired }) => !expired && mark < (lost ?? 0)) ?? [];
    for (const checkpoint of expiring) checkpoint.expired = true;
    if (stored && expiring.length > 0) writeState(file, stored);
  }
}

/** One session's damaged file must not stop the others. Its own calls name it. */
function intactState(file: string): Stored | undefined {
  try {
    return readState<Stored>(file, 1);
  } catch {
    return undefined;
  }
}
