import { type ChangeEntry, count, ONE_SHOT_SESSION, type SessionSummary } from "@devtools-kit/core/portable";
import { Icon } from "./icon.js";
import { visibleName } from "./text.js";

const DOORS = { mcp: "MCP", cli: "CLI", rest: "REST", library: "Library" };
const SESSION_COLOURS = 6;

/** Given out in turn, so that the first few sessions never share one. */
const colours = new Map<string, number>();

export function sessionName(id: string, door: SessionSummary["door"]): string {
  if (id === ONE_SHOT_SESSION) return "Single calls";
  return `${door ? `${DOORS[door]} session` : "Session"} ${id.slice(-4)}`;
}

export function SessionLabel({ session, door }: Pick<ChangeEntry, "session" | "door">) {
  const colour = colours.get(session) ?? colours.size % SESSION_COLOURS;
  colours.set(session, colour);
  return (
    <span class={`session session-${colour}`} title={session}>
      {sessionName(session, door)}
    </span>
  );
}

/** For a change that took something back. */
export function reversalName({ reverses }: ChangeEntry): string | undefined {
  if (reverses?.how === "restore") return `Restore of ${visibleName(reverses.checkpoint)}`;
  const number = Number.parseInt(reverses?.change_id ?? "", 10);
  return reverses && (reverses.how === "undo" ? `Undo of #${number}` : `Redo, undoing #${number}`);
}

export function Tags({ change: { verdict, undone, by } }: { change: ChangeEntry }) {
  return (
    <>
      {verdict && <Verdict {...verdict} />}
      {undone && <span class="tag">{undone === "all" ? "undone" : "partly undone"}</span>}
      {by && <span class="tag">{by === "console" ? "by you" : "sub-agent"}</span>}
    </>
  );
}

/** A check of syntax alone is never called passed. */
function Verdict({ check, level, errors }: NonNullable<ChangeEntry["verdict"]>) {
  if (check === "failed")
    return <span class="tag bad">{errors > 0 ? count(errors, "new error") : "check failed"}</span>;
  if (check === "incomplete") return <span class="tag caution">check incomplete</span>;
  if (level !== "types") return <span class="tag">syntax valid</span>;
  return (
    <span class="tag good">
      <Icon name="done" />
      check passed
    </span>
  );
}
