import { type CheckpointDetail, count } from "@devtools-kit/core/portable";
import { Files } from "../diff/files.js";
import { Action, useOutcome } from "../parts/action.js";
import { Icon } from "../parts/icon.js";
import { SessionLabel } from "../parts/labels.js";
import { NotUndoable, Outcome, Problem } from "../parts/notices.js";
import { visibleName } from "../parts/text.js";
import { Time } from "../parts/time.js";
import { send, useResource } from "../server/requests.js";

export function Checkpoint({ id }: { id: string }) {
  const route = `/v1/checkpoints/${id}`;
  const { data: checkpoint, error } = useResource<CheckpointDetail>(route, "timeline");
  const { outcome, run } = useOutcome();
  if (!checkpoint) return <Problem error={error} />;
  const { name, time, changes, expired } = checkpoint;
  return (
    <>
      <div class="detail-head">
        <div>
          <h2>
            <span class="quiet">Since checkpoint</span> {visibleName(name)}
          </h2>
          <p class="facts">
            <SessionLabel {...checkpoint} />
            <Time time={time} withDay />
            <span>{count(changes, "change")} by this session since</span>
          </p>
        </div>
        {changes > 0 && !expired && (
          <Action meaning={id} act={() => run("Restored.", () => send("POST", `${route}/restore`))}>
            <Icon name="undo" />
            Restore
          </Action>
        )}
      </div>
      <Outcome outcome={outcome} />
      <NotUndoable paths={checkpoint.not_undoable} />
      <Files route={route} parts={["timeline", "rules"]} />
    </>
  );
}
