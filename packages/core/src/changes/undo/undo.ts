import { ToolError } from "../../contract/errors.js";
import type { ToolContext } from "../../contract/tool.js";
import { someOf } from "../../contract/wording.js";
import { branchOf } from "../authorship.js";
import { reportedSteps } from "../change.js";
import type { Draft } from "../draft.js";
import { changesIn, type StoredChange, touches } from "../journal/read.js";
import { chooseUndo } from "./choose.js";
import { stageReverse } from "./reverse.js";

/** Stages the reverse of a change, or of its part at `path`, and gives that change. */
export async function stageUndo(request: { id?: string; path?: string }, draft: Draft, context: ToolContext) {
  if (request.path !== undefined) draft.consult(request.path);
  const { change, only, paths } = chooseUndo(request.id, request.path, context);
  draft.reversal = { undoes: change.id, only };
  const lead = `Change ${change.id} cannot be undone`;
  const elsewhere = otherBranchNote([change]);
  const hint = (real: string) => [nextStep(change, real, only === undefined, context), elsewhere].join(" ").trim();
  const asBefore = await stageReverse(await change.load(paths), draft, { lead, hint }, context);
  reportAsBefore(asBefore, lead, elsewhere, draft, context);
  if (only === undefined) reportUnkept([change], draft);
  return change;
}

/** Set if one of the changes was made on another branch than is checked out now. */
export function otherBranchNote(changes: readonly StoredChange[]): string | undefined {
  const branches = new Map(
    [...new Set(changes.map(({ workspace }) => workspace))].map((each) => [each, branchOf(each)]),
  );
  const other = changes.find(({ branch, workspace }) => branch !== undefined && branch !== branches.get(workspace));
  return (
    other && `Change ${other.id} was made on the branch ${other.branch}: to take it back there, check that out first.`
  );
}

/** On another branch, a file that lacks a change has not had it taken back: the change still stands where it was made. */
export function reportAsBefore(
  paths: string[],
  lead: string,
  elsewhere: string | undefined,
  draft: Draft,
  { display }: ToolContext,
): void {
  if (paths.length === 0) return;
  const names = someOf(paths.map(display));
  if (elsewhere)
    throw new ToolError(
      "conflict",
      `${lead}: this branch does not have it in ${names}. Nothing was written.`,
      elsewhere,
    );
  draft.warnings.push(`Nothing to take back in ${names}: something else had put back what was there before.`);
}

export function reportUnkept(changes: readonly StoredChange[], draft: Draft): void {
  const unkept = [...new Set(changes.flatMap((change) => change.unkept ?? []))];
  if (unkept.length > 0) draft.warnings.push(`Not taken back, as the journal could not keep it: ${someOf(unkept)}.`);
}

/** Names the newest other change to a path since the first of these changed it. Undoing that may clear a conflict. */
export function laterChangeHint(
  changes: readonly StoredChange[],
  real: string,
  { settings, roots, display }: ToolContext,
): string | undefined {
  const isAtPath = ({ steps }: StoredChange) => steps.some((step) => touches(step, real));
  const own = new Set(changes.map(({ id }) => id));
  const later = [...changesIn(settings.home, roots, changes.find(isAtPath)?.number ?? Infinity)].find(
    (each) => !each.damaged && !each.undone && !each.undoes && !own.has(each.id) && isAtPath(each),
  );
  const call = later && `change_id: "${later.id}" and path: ${JSON.stringify(display(real))}`;
  return call && `If the later change to it may go, undo that first, with ${call}. Else edit the file yourself.`;
}

function nextStep(change: StoredChange, real: string, isWhole: boolean, context: ToolContext): string {
  const first = laterChangeHint([change], real, context) ?? "Put the old lines back yourself, with file_edit.";
  return isWhole && reportedSteps(change.steps).length > 1
    ? `${first} To undo another file of the change, pass its path.`
    : first;
}
