import { diffArrays } from "diff";

/** An item of the old list, one of the new list, or one of each that stand for each other. */
export interface Pair {
  old?: number;
  new?: number;
}

/** Bounds that keep the work linear in the size of the texts. */
const MAX_DIFFERENCES = 400;
const MAX_SPLITS = 12;
const MAX_COMPARISONS = 2500;

/** Words, and any other visible character on its own. */
export const TOKEN = /[\p{L}\p{N}\p{M}_$]+|\.\.\.|\S/gu;

/** Pairs equal items, in order. Gives for each new item the index of its old one, or -1. */
export function pairEqual(old: readonly string[], fresh: readonly string[], splits = MAX_SPLITS): number[] {
  const partners = new Array<number>(fresh.length).fill(-1);
  const [head, tail] = commonEdges(old, fresh);
  for (let at = 0; at < head; at++) partners[at] = at;
  for (let back = 1; back <= tail; back++) partners[fresh.length - back] = old.length - back;
  const [oldRest, freshRest] = [old.slice(head, old.length - tail), fresh.slice(head, fresh.length - tail)];
  if (oldRest.length === 0 || freshRest.length === 0) return partners;
  const middle = pairByDiff(oldRest, freshRest) ?? pairByHalves(oldRest, freshRest, splits);
  middle.forEach((partner, at) => {
    if (partner >= 0) partners[head + at] = head + partner;
  });
  return partners;
}

/** How many items two lists share at their start, and then at their end. */
export function commonEdges<Item>(a: ArrayLike<Item>, b: ArrayLike<Item>): [head: number, tail: number] {
  const most = Math.min(a.length, b.length);
  let [head, tail] = [0, 0];
  while (head < most && a[head] === b[head]) head++;
  while (head + tail < most && a[a.length - 1 - tail] === b[b.length - 1 - tail]) tail++;
  return [head, tail];
}

function pairByDiff(old: string[], fresh: string[]): number[] | undefined {
  let next = 0;
  return diffArrays(old, fresh, { maxEditLength: MAX_DIFFERENCES })?.flatMap(({ added, removed, value }) => {
    const first = next;
    if (!added) next += value.length;
    return removed ? [] : value.map((_, at) => (added ? -1 : first + at));
  });
}

/** For lists that differ too much to diff: cuts both at a middle item that each has just once. */
function pairByHalves(old: string[], fresh: string[], splits: number): number[] {
  if (splits === 0) return [];
  const inOld = soleIndexes(old);
  const shared = [...soleIndexes(fresh)].filter(([item, at]) => at >= 0 && (inOld.get(item) ?? -1) >= 0);
  const middle = shared[shared.length >> 1];
  if (!middle) return [];
  const [oldCut, freshCut] = [inOld.get(middle[0]) ?? 0, middle[1]];
  const after = pairEqual(old.slice(oldCut), fresh.slice(freshCut), splits - 1);
  const before = pairEqual(old.slice(0, oldCut), fresh.slice(0, freshCut), splits - 1);
  return before.concat(after.map((partner) => (partner < 0 ? partner : partner + oldCut)));
}

/** Each item's index, or -1 for one that is repeated. */
function soleIndexes(items: string[]): Map<string, number> {
  const indexes = new Map<string, number>();
  for (const [at, item] of items.entries()) indexes.set(item, indexes.has(item) ? -1 : at);
  return indexes;
}

/** Every line of both lists, in order. Lines pair up if only their indentation differs, and the rest by likeness. */
export function alignLines(old: readonly string[], fresh: readonly string[]): Pair[] {
  const [oldKeys, freshKeys] = [old.map((line) => line.trim()), fresh.map((line) => line.trim())];
  const pairs: Pair[] = [];
  let [oldAt, freshAt] = [0, 0];
  const addChanged = (oldEnd: number, freshEnd: number) => {
    if (oldAt === oldEnd && freshAt === freshEnd) return;
    const oldStart = oldAt;
    for (const partner of pairAlike(oldKeys.slice(oldAt, oldEnd), freshKeys.slice(freshAt, freshEnd))) {
      while (partner >= 0 && oldAt < oldStart + partner) pairs.push({ old: oldAt++ });
      pairs.push(partner < 0 ? { new: freshAt++ } : { old: oldAt++, new: freshAt++ });
    }
    while (oldAt < oldEnd) pairs.push({ old: oldAt++ });
  };
  pairEqual(oldKeys, freshKeys).forEach((partner, at) => {
    if (partner < 0) return;
    addChanged(partner, at);
    pairs.push({ old: oldAt++, new: freshAt++ });
  });
  addChanged(old.length, fresh.length);
  return pairs;
}

/** Pairs changed lines, in order, so that they share the most text. An empty line pairs with no other. */
function pairAlike(old: string[], fresh: string[]): number[] {
  if (old.length * fresh.length > MAX_COMPARISONS || old.length * fresh.length <= 1) {
    return fresh.map((line, at) => (old.length === fresh.length && line && old[at] ? at : -1));
  }
  const [oldTokens, freshTokens] = [old.map(tokenSet), fresh.map(tokenSet)];
  const width = fresh.length + 1;
  const best = new Float64Array((old.length + 1) * width);
  const from = (i: number, j: number) => best[i * width + j] ?? 0;
  for (let i = old.length - 1; i >= 0; i--) {
    for (let j = fresh.length - 1; j >= 0; j--) {
      const paired = from(i + 1, j + 1) + likeness(oldTokens[i], freshTokens[j]);
      best[i * width + j] = Math.max(paired, from(i + 1, j), from(i, j + 1));
    }
  }
  const partners = fresh.map(() => -1);
  for (let [i, j] = [0, 0]; i < old.length && j < fresh.length; ) {
    if (from(i, j) === from(i + 1, j + 1) + likeness(oldTokens[i], freshTokens[j])) partners[j++] = i++;
    else if (from(i, j) === from(i + 1, j)) i++;
    else j++;
  }
  return partners;
}

const tokenSet = (line: string) => new Set(line.match(TOKEN));

/** Just above 0 for lines that share nothing. Squared, so that one close pair beats two far ones. */
function likeness(a?: Set<string>, b?: Set<string>): number {
  if (!a?.size || !b?.size) return -1;
  let shared = 0;
  for (const token of a) if (b.has(token)) shared++;
  return 0.001 + ((2 * shared) / (a.size + b.size)) ** 2;
}
