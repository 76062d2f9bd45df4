import type { Step } from "../change.js";
import { sameEntry } from "../entry.js";
import type { State } from "./named-paths.js";

export function sameState(a: State, b: State): boolean {
  if (a?.kind !== "unkept" && b?.kind !== "unkept") return sameEntry(a, b);
  return a?.kind === "unkept" && b?.kind === "unkept" && a.stamp === b.stamp;
}

/** A step that makes something does not say its mode, which the system chooses. */
function isAsWritten(state: State, after: Step["after"]): boolean {
  const mode = after?.mode ?? (state?.kind === "unkept" ? undefined : state?.mode);
  return sameState(state, after && { ...after, mode });
}

export interface Gap {
  before: State;
  after: State;
}

/**
 * The parts of a path's way from `start` to `now` that the journal's steps do not explain.
 *
 *     start A, journal B→C, now D   gives   A→B and C→D
 */
export function unexplained(start: State, journalled: readonly Step[], now: State): Gap[] {
  // The snapshot may already show the first steps.
  const steps = journalled.slice(journalled.findLastIndex(({ after }) => isAsWritten(start, after)) + 1);
  const gaps: Gap[] = [];
  let reached: Step | undefined;
  for (const next of [...steps.map((step) => ({ step, state: step.before })), { step: undefined, state: now }]) {
    const follows = reached ? isAsWritten(next.state, reached.after) : sameState(start, next.state);
    // Our tools also write files that are too large for a snapshot.
    const isUnknown = !reached && next.step && start?.kind === "unkept";
    if (!follows && !isUnknown) gaps.push({ before: reached ? reached.after : start, after: next.state });
    reached = next.step;
  }
  return gaps;
}
