import type { ChangeEntry, CheckpointEntry, FailedCallEntry, TimelineEntry } from "@devtools-kit/core/portable";
import { groupDigits } from "@devtools-kit/core/portable";
import { Icon } from "../parts/icon.js";
import { reversalName, Tags } from "../parts/labels.js";
import { Path, visible, visibleName } from "../parts/text.js";
import { Time } from "../parts/time.js";
import { linkTo, type Selection } from "../selection.js";

/** A failed call has nothing more to show. */
export function selectionOf({ kind, id }: TimelineEntry): Selection | undefined {
  return kind === "call" ? undefined : { kind: kind === "change" ? "changes" : "checkpoints", id };
}

export function Entry({ entry, selected, isTabStop }: { entry: TimelineEntry; selected?: string; isTabStop: boolean }) {
  if (entry.kind === "call") return <FailedCall call={entry} />;
  const link = linkTo(selectionOf(entry) as Selection);
  const look = `entry entry-${entry.kind} ${entry.kind === "change" && entry.undone === "all" ? "undone" : ""}`;
  return (
    <a class={look} href={link} tabIndex={isTabStop ? 0 : -1} aria-current={link === selected || undefined}>
      {entry.kind === "change" ? <ChangeLines change={entry} /> : <CheckpointLines checkpoint={entry} />}
    </a>
  );
}

function ChangeLines({ change }: { change: ChangeEntry }) {
  const { files, total_files, command, reverses, tool, number } = change;
  const [first] = files;
  const names = first ? (
    <>
      <Path path={first.path} />
      {total_files > 1 && <span class="more"> +{groupDigits(total_files - 1)}</span>}
    </>
  ) : (
    `no file ${reverses ? "changed" : "kept"}`
  );
  const reversal = reversalName(change);
  const icon = reverses ? (reverses.how === "redo" ? "redo" : "undo") : command ? "command" : "edit";
  return (
    <>
      <Icon name={icon} />
      <span class="title">{reversal ?? (command ? <code>{visible(command)}</code> : names)}</span>
      <Time time={change.time} />
      <span class="about">
        <span class="what">
          #{number}&nbsp;
          {reversal || command ? names : visibleName(tool)}
        </span>
        <Tags change={change} />
      </span>
    </>
  );
}

function CheckpointLines({ checkpoint: { name, time, expired } }: { checkpoint: CheckpointEntry }) {
  return (
    <>
      <Icon name="checkpoint" />
      <span class="title">
        <span>{visibleName(name)}</span>
      </span>
      <Time time={time} />
      <span class="about">checkpoint{expired && ", too old to restore"}</span>
    </>
  );
}

const STOPPED_BY_GATE: Partial<Record<FailedCallEntry["decision"], string>> = {
  asked: "asked, and had no answer",
  refused: "refused",
  denied: "denied by the rules",
};

function FailedCall({ call: { tool, outcome, decision, subject, message, time } }: { call: FailedCallEntry }) {
  const stopped = STOPPED_BY_GATE[decision];
  return (
    <div class="entry entry-call">
      <Icon name={decision === "asked" ? "asked" : stopped ? "refused" : "failed"} />
      <span class="title" title={subject && visible(subject)}>
        {subject ? <code>{visible(subject)}</code> : <span>{visibleName(tool)}</span>}
      </span>
      <Time time={time} />
      <span class="about">
        {subject && <span class="what">{visibleName(tool)}</span>}
        <span class={`tag ${stopped ? "caution" : "bad"}`}>{stopped ?? visibleName(outcome).replaceAll("_", " ")}</span>
      </span>
      {message && (
        <span class="message" title={visible(message)}>
          {visible(message)}
        </span>
      )}
    </div>
  );
}
