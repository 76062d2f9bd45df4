import { diffLines } from "../../../changes/diff/line-diff.js";

/** An item of the old list, one of the new list, or one of each that stand for each other. */
export interface Pair {
  old?: number;
  new?: number;
}

/** Keeps the work of pairing by likeness linear in the size of the texts. */
const MAX_COMPARISONS = 2500;

/** Words, and any other visible character on its own. */
export const TOKEN = /[\p{L}\p{N}\p{M}_$]+|\.\.\.|\S/gu;

/** Pairs equal items, in order. Gives for each new item the index of its old one, or -1. */
export function pairEqual(old: readonly string[], fresh: readonly string[]): number[] {
  const partners: number[] = [];
  for (const { oldStart, newStart, newEnd } of diffLines(old, fresh)) {
    while (partners.length < newStart) partners.push(partners.length + oldStart - newStart);
    while (partners.length < newEnd) partners.push(-1);
  }
  while (partners.length < fresh.length) partners.push(partners.length + old.length - fresh.length);
  return partners;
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
