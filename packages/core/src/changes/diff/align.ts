// Decides which item of an old list became which item of a new one.
import { diffLines, type LineEdit } from "./line-diff.js";

/** For each new item, the index of the old item that it came from, or -1. */
export type Partners = number[];

/** The indexes of an item that was removed (`old` alone), added (`new` alone), or kept or changed (both). */
export interface Pair {
  old?: number;
  new?: number;
}

/** Scoring every old item against every new one is quadratic, so it is done for short runs only. */
export const MAX_SCORED_PAIRS = 2500;

/** Pairs equal items, in order. `pairChanged` may pair the items of each run that differs, counting from its start. */
export function pairEqual(old: string[], now: string[], pairChanged?: (run: LineEdit) => Partners): Partners {
  const partners: Partners = [];
  for (const run of diffLines(old, now)) {
    while (partners.length < run.newStart) partners.push(partners.length + run.oldStart - run.newStart);
    for (const partner of pairChanged?.(run) ?? []) partners.push(partner < 0 ? -1 : run.oldStart + partner);
    while (partners.length < run.newEnd) partners.push(-1);
  }
  while (partners.length < now.length) partners.push(partners.length + old.length - now.length);
  return partners;
}

/** The pairing that keeps the order and has the highest total score. Undefined if there is no choice, or too many. */
export function pairByScore<T>(old: T[], now: T[], score: (old?: T, now?: T) => number): Partners | undefined {
  const size = old.length * now.length;
  if (size <= 1 || size > MAX_SCORED_PAIRS) return undefined;
  const width = now.length + 1;
  const totals = new Float64Array((old.length + 1) * width);
  const best = (i: number, j: number) => totals[i * width + j] ?? 0;
  const ifPaired = (i: number, j: number) => score(old[i], now[j]) + best(i + 1, j + 1);
  for (let i = old.length - 1; i >= 0; i--) {
    for (let j = now.length - 1; j >= 0; j--) {
      totals[i * width + j] = Math.max(ifPaired(i, j), best(i + 1, j), best(i, j + 1));
    }
  }
  const partners = now.map(() => -1);
  for (let [i, j] = [0, 0]; i < old.length && j < now.length; ) {
    if (best(i, j) === ifPaired(i, j)) partners[j++] = i++;
    else if (best(i, j) === best(i + 1, j)) i++;
    else j++;
  }
  return partners;
}

/** Every item of both lists, in order: `[0, -1, 2]` of 3 gives kept 0, added 1, removed 1, kept 2. */
export function toPairs(partners: Partners, oldLength: number): Pair[] {
  const pairs: Pair[] = [];
  let next = 0;
  partners.forEach((partner, at) => {
    while (next < partner) pairs.push({ old: next++ });
    pairs.push(partner < 0 ? { new: at } : { old: next++, new: at });
  });
  while (next < oldLength) pairs.push({ old: next++ });
  return pairs;
}
