import { type ChangeDetail, count, type FileSummary } from "@devtools-kit/core/portable";
import { Files } from "../diff/files.js";
import { Action, useOutcome } from "../parts/action.js";
import { Icon } from "../parts/icon.js";
import { reversalName, SessionLabel, Tags } from "../parts/labels.js";
import { ChangeLinks, Doubtful, NotUndoable, Outcome, Problem } from "../parts/notices.js";
import { Block, visible, visibleName } from "../parts/text.js";
import { Time } from "../parts/time.js";
import { send, useResource } from "../server/requests.js";

export function Change({ id }: { id: string }) {
  const route = `/v1/changes/${id}`;
  const { data: change, error } = useResource<ChangeDetail>(route, "timeline");
  const { outcome, run } = useOutcome();
  if (!change) return <Problem error={error} />;

  // A redo is the undo of an undo.
  const button = (word: "Undo" | "Redo", target: string, file?: FileSummary, path?: string) => (
    <Action
      meaning={`${target} ${path}`}
      look={file && "small"}
      label={file && `${word} file ${visibleName(file.path)}`}
      act={() =>
        run(word === "Undo" ? "Undone." : "Redone.", () => send("POST", `/v1/changes/${target}/undo`, { path }))
      }
    >
      <Icon name={word === "Undo" ? "undo" : "redo"} />
      {file ? `${word} file` : word}
    </Action>
  );
  const actionsOf = (file: FileSummary) =>
    file.redo ? button("Redo", file.redo, file) : file.can_undo && button("Undo", id, file, file.path);
  const { reverses, redo, can_undo, command, undone_by, verdict } = change;
  const tookBack = reverses !== undefined && reverses.how !== "redo";
  return (
    <>
      <div class="detail-head">
        <div>
          <h2>
            <span class="quiet">#{change.number}</span> {reversalName(change) ?? visibleName(change.tool)}
          </h2>
          <p class="facts">
            <SessionLabel {...change} />
            <Time time={change.time} withDay />
            {change.branch && <span>on {visibleName(change.branch)}</span>}
            <Tags change={change} />
            {undone_by.length > 0 && (
              <span>
                by <ChangeLinks ids={undone_by} />
              </span>
            )}
          </p>
        </div>
        {redo ? button(tookBack ? "Undo" : "Redo", redo) : can_undo && button(tookBack ? "Redo" : "Undo", id)}
      </div>
      <Outcome outcome={outcome} />
      {command && <Block label="Command" text={command} prompt />}
      <NotUndoable paths={change.not_undoable} />
      <Doubtful paths={change.doubtful} />
      {change.diagnostics.length > 0 && <Diagnostics change={change} total={verdict?.errors ?? 0} />}
      <Files route={route} parts={["timeline", "rules"]} actionsOf={actionsOf} />
    </>
  );
}

function Diagnostics({ change: { diagnostics }, total }: { change: ChangeDetail; total: number }) {
  return (
    <ul class="notice bad diagnostics" aria-label="What the check found">
      {diagnostics.map(({ path, line, column, message }) => (
        <li key={`${path}:${line}:${column} ${message}`}>
          <code>
            {visibleName(path)}:{line}
          </code>{" "}
          {visible(message)}
        </li>
      ))}
      {total > diagnostics.length && <li class="quiet">and {count(total - diagnostics.length, "more error")}</li>}
    </ul>
  );
}
