import { ToolError } from "../../contract/errors.js";
import type { ToolContext } from "../../contract/tool.js";
import { didYouMean, shorten, someOf } from "../../contract/wording.js";
import { findRepository } from "../../host/repository.js";
import { isOwnChange, ownerOf } from "../authorship.js";
import { describeFiles, reportedSteps, type Step } from "../change.js";
import { withJournal } from "../commit.js";
import { changeDiff } from "../diff/change-diff.js";
import { Draft } from "../draft.js";
import { sameEntry } from "../entry.js";
import { type Checkpoint, checkpointsOf, saveCheckpoints } from "../journal/checkpoints.js";
import { changesIn, damagedError, type StoredChange } from "../journal/read.js";
import { describeHead } from "../tracking/head.js";
import { netChange } from "./net-change.js";
import { type PathHistory, stageReverse } from "./reverse.js";
import { Clash, reverted } from "./revert-entry.js";
import { laterChangeHint, otherBranchNote, reportAsBefore, reportUnkept } from "./undo.js";

const ONE_AT_A_TIME = "Undo the changes one at a time: file_history lists them.";
const BY_HAND =
  "Take back the other files with undo and path, and edit this one yourself: the action diff shows what you changed.";

/** Marks the present. A name that is in use moves here. */
export function createCheckpoint(wanted: string | undefined, context: ToolContext): Promise<string> {
  const { home } = context.settings;
  return withJournal(context, (journal) => {
    const all = checkpointsOf(home, ownerOf(context));
    const highest = all.reduce((most, { name }) => Math.max(most, Number(/^turn-(\d{1,9})$/.exec(name)?.[1] ?? 0)), 0);
    const name = wanted ?? `turn-${highest + 1}`;
    const others = all.filter((each) => each.name !== name);
    if (others.length < all.length) context.warn(`There was a checkpoint ${name} already. It now marks the present.`);
    saveCheckpoints(home, ownerOf(context), [
      ...others,
      { name, time: new Date().toISOString(), mark: journal.last(), head: headOf(context) },
    ]);
    return name;
  });
}

/** Newest first, each with the number of the session's changes since. */
export function listCheckpoints(context: ToolContext) {
  const { settings, roots } = context;
  const all = checkpointsOf(settings.home, ownerOf(context));
  const numbers: number[] = [];
  for (const change of all[0] ? changesIn(settings.home, roots, all[0].mark) : []) {
    if (!change.damaged && isOwnChange(change, ownerOf(context), { subAgents: true })) numbers.push(change.number);
  }
  const since = (mark: number) => numbers.filter((number) => number > mark).length;
  return all
    .toReversed()
    .map(({ name, time, mark, expired }) => ({ name, time, changes: since(mark), ...(expired && { expired }) }));
}

/** All that the session changed since, without what others did to the same files meanwhile. */
export async function diffCheckpoint(wanted: string | undefined, context: ToolContext) {
  const { name, changes } = changesSince(wanted, context);
  const { patches, summary } = await netSteps(changes, context.signal);
  const mayShow = ({ path, from = path }: Step) => context.mayRead(path) && context.mayRead(from);
  const withheld = new Set(patches.filter((step) => !mayShow(step)).flatMap(({ path, from = path }) => [path, from]));
  if (withheld.size > 0)
    context.warn(`Left out of the diff, as reading it needs approval: ${someOf([...withheld].map(context.display))}.`);
  const unkept = changes.flatMap((change) => change.unkept ?? []);
  if (unkept.length > 0) context.warn(`Also changed, but not kept by the journal: ${someOf([...new Set(unkept)])}.`);
  const diff = await changeDiff(
    patches.filter(({ path }) => !withheld.has(path)),
    context,
  );
  return { name, files: describeFiles(summary, context), diff };
}

/** What changes, oldest first, did in sum. `summary` has one step a path, and `patches` the steps to show as a diff. */
export async function netSteps(changes: readonly StoredChange[], signal: AbortSignal) {
  const patches: Step[] = [];
  const summary: Step[] = [];
  for (const history of await netChange(changes)) {
    const parts = await asFewSteps(history, signal);
    patches.push(...parts);
    if (parts[0]) summary.push({ ...history, before: parts[0].before });
  }
  return { patches, summary };
}

/** One step where the session's edits can be told from the others' in between, else a step for each run, oldest first. */
async function asFewSteps({ earlier = [], ...newest }: PathHistory, signal: AbortSignal): Promise<Step[]> {
  let { before } = newest;
  for (const step of earlier) {
    const result = await reverted(step.before, step.after, before, signal);
    if (result instanceof Clash) return [...earlier.toReversed(), newest];
    before = result;
  }
  return sameEntry(before, newest.after) ? [] : [{ ...newest, before }];
}

/** Stages the reverse of all that the session changed since, and gives the checkpoint's name. */
export async function stageRestore(wanted: string | undefined, draft: Draft, context: ToolContext): Promise<string> {
  const { name, changes: all } = changesSince(wanted, context);
  const changes = await withoutClearingUndos(all, context);
  draft.reversal = { restores: { checkpoint: name, changes: changes.map(({ id }) => id) } };
  const lead = `Checkpoint ${name} cannot be restored`;
  const net = await netChange(changes);
  const paths = new Set(reportedSteps(net).map(({ path }) => path));
  // By the newest change alone: if the session itself switched branches, that is among what is taken back.
  const elsewhere = otherBranchNote(changes.filter(({ steps }) => steps.some(({ path }) => paths.has(path))).slice(-1));
  const hint = (real: string) => `${laterChangeHint(changes, real, context) ?? BY_HAND} ${elsewhere ?? ""}`.trim();
  reportAsBefore(await stageReverse(net, draft, { lead, hint }, context), lead, elsewhere, draft, context);
  reportUnkept(changes, draft);
  const doubtful = changes.filter((change) => change.doubtful).flatMap(({ steps }) => steps.map(({ path }) => path));
  const others = [...new Set(doubtful)].filter((path) => paths.has(path)).map(context.display);
  if (others.length > 0) {
    const why = "as it changed beside a job or another session's command";
    draft.warnings.push(
      `May have been somebody else's work, ${why}: ${someOf(others)}. undo with path brings it back.`,
    );
  }
  const [from, to] = [findCheckpoint(name, context).head, headOf(context)];
  if (from && to && from !== to)
    draft.warnings.push(`HEAD has moved from ${from} to ${to}, and stays there: only files are restored.`);
  return name;
}

function headOf({ workspace }: ToolContext): string | undefined {
  const repository = findRepository(workspace);
  return repository && describeHead(repository);
}

/**
 * To clear a conflict, the session may have undone somebody else's later change. Taking back that undo would bring the
 * conflict back, so such undos stay if the restore cannot be made otherwise.
 */
async function withoutClearingUndos(changes: StoredChange[], context: ToolContext): Promise<StoredChange[]> {
  const own = new Set(changes.map(({ id }) => id));
  const first = changes[0]?.number ?? 0;
  const rest = changes.filter(({ undoes }) => !undoes || own.has(undoes) || Number.parseInt(undoes, 10) < first);
  if (rest.length === changes.length) return changes;
  try {
    await stageReverse(await netChange(changes), new Draft(context), { lead: "", hint: () => "" }, context);
    return changes;
  } catch (error) {
    if (error instanceof ToolError && error.code === "conflict") return rest;
    throw error;
  }
}

/** The changes of the session and its sub-agents, oldest first. */
function changesSince(wanted: string | undefined, context: ToolContext): { name: string; changes: StoredChange[] } {
  const { name, mark, expired } = findCheckpoint(wanted, context);
  if (expired) {
    const message = `The journal no longer holds all the changes since checkpoint ${name}. Nothing was written.`;
    throw new ToolError("not_found", message, ONE_AT_A_TIME);
  }
  if (!context.settings.track_commands) context.warn("What commands changed is left out: track_commands is off.");
  const changes: StoredChange[] = [];
  for (const change of changesIn(context.settings.home, context.roots, mark)) {
    if (change.damaged) throw damagedError(change.id, ONE_AT_A_TIME);
    if (isOwnChange(change, ownerOf(context), { subAgents: true })) changes.push(change);
  }
  return { name, changes: changes.reverse() };
}

function findCheckpoint(wanted: string | undefined, context: ToolContext): Checkpoint {
  const all = checkpointsOf(context.settings.home, ownerOf(context));
  const found = all.findLast(({ name }) => wanted === undefined || name === wanted);
  if (found) return found;
  if (wanted === undefined || all.length === 0) {
    const hint = "Set one with the action create, before the changes. For changes already made, use undo.";
    throw new ToolError("not_found", "This session has no checkpoint.", hint);
  }
  const names = all.map(({ name }) => name).reverse();
  const hint = `${didYouMean(wanted, names)}It has ${someOf(names)}.`;
  throw new ToolError("not_found", `This session has no checkpoint ${shorten(wanted, 80)}.`, hint);
}
