import { isOwnChange } from "../../changes/authorship.js";
import { allCheckpoints, type Checkpoint, type Owner } from "../../changes/journal/checkpoints.js";
import { damagedError, type StoredChange } from "../../changes/journal/read.js";
import { type CheckpointEntry, ONE_SHOT_SESSION } from "../../contract/console.js";
import { ToolError } from "../../contract/errors.js";
import { digest } from "../../host/digest.js";
import type { CallLog } from "./call-log.js";
import type { Changes } from "./changes.js";
import type { Viewer } from "./viewer.js";

export interface OwnedCheckpoint extends Checkpoint {
  /** Holds the time, so that a name which has moved since the page showed it is not restored. */
  id: string;
  owner: Owner;
}

/** The checkpoints of every session in the workspace. */
export class Checkpoints {
  constructor(
    private readonly viewer: Viewer,
    private readonly changes: Changes,
    private readonly calls: CallLog,
  ) {}

  /** Newest first. */
  all(): OwnedCheckpoint[] {
    return allCheckpoints(this.viewer.home)
      .filter(({ workspace }) => this.viewer.covers(workspace))
      .flatMap(({ session, workspace, checkpoints }) =>
        checkpoints.map((each) => {
          const id = digest(JSON.stringify([session ?? workspace, each.name, each.time]));
          return { ...each, id, owner: { session, workspace } };
        }),
      )
      .sort((a, b) => Date.parse(b.time) - Date.parse(a.time));
  }

  find(id: string): OwnedCheckpoint {
    const found = this.all().find((each) => each.id === id);
    if (found) return found;
    const hint = "Its session may have moved the name to a later point. The timeline has those that there are.";
    throw new ToolError("not_found", "There is no such checkpoint in this workspace.", hint);
  }

  entry({ id, name, time, expired, owner }: OwnedCheckpoint): CheckpointEntry {
    const session = owner.session ?? ONE_SHOT_SESSION;
    return { kind: "checkpoint", id, time, session, door: this.calls.doorOf(session), name, expired };
  }

  /** What its session, that session's sub-agents and the console on its behalf changed since. Oldest first. */
  changesSince({ mark, owner }: OwnedCheckpoint): StoredChange[] {
    const since: StoredChange[] = [];
    for (const change of this.changes.all(mark)) {
      if (change.damaged) throw damagedError(change.id, "The changes can still be undone one at a time.");
      if (isOwnChange(change, owner, { subAgents: true })) since.push(change);
    }
    return since.reverse();
  }
}
