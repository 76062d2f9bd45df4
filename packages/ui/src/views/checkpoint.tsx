import { type CheckpointDetail, count, type FilesPage } from "@devtools-kit/core/portable";
import { useState } from "preact/hooks";
import { Files } from "../diff/files.js";
import { Action, useOutcome } from "../parts/action.js";
import { Icon } from "../parts/icon.js";
import { SessionLabel } from "../parts/labels.js";
import { Doubtful, NotUndoable, Outcome, Problem } from "../parts/notices.js";
import { visibleName } from "../parts/text.js";
import { Time } from "../parts/time.js";
import { send, useResource } from "../server/requests.js";

export function Checkpoint({ id }: { id: string }) {
  const route = `/v1/checkpoints/${id}`;
  const { data: checkpoint, error } = useResource<CheckpointDetail>(route, "timeline");
  const { outcome, run } = useOutcome();
  const [shown, setShown] = useState<FilesPage>();
  if (!checkpoint) return <Problem error={error} />;
  const { name, time, changes, expired } = checkpoint;
  // The session may still be at work, and the click is a yes only to the diff in view.
  const through = shown?.through;
  const restore = () => run("Restored.", () => send("POST", `${route}/restore`, { through }));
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
          <Action meaning={`${id} ${through}`} disabled={!through} act={restore}>
            <Icon name="undo" />
            Restore
          </Action>
        )}
      </div>
      <Outcome outcome={outcome} />
      <NotUndoable paths={checkpoint.not_undoable} />
      <Doubtful paths={checkpoint.doubtful} />
      <Files route={route} parts={["timeline", "rules"]} onShown={setShown} />
    </>
  );
}
