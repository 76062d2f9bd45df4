import { type Pair, pairByScore, pairEqual, toPairs } from "../../../changes/diff/align.js";

/** Words, and any other visible character on its own. */
export const TOKEN = /[\p{L}\p{N}\p{M}_$]+|\.\.\.|\S/gu;

/** Every line of both lists, in order. Lines pair up if only their indentation differs, and the rest by similarity. */
export function alignLines(old: readonly string[], fresh: readonly string[]): Pair[] {
  const [oldKeys, freshKeys] = [old.map((line) => line.trim()), fresh.map((line) => line.trim())];
  const partners = pairEqual(oldKeys, freshKeys, (run) => {
    const [removed, added] = [oldKeys.slice(run.oldStart, run.oldEnd), freshKeys.slice(run.newStart, run.newEnd)];
    const byPosition = added.map((line, at) => (removed.length === added.length && line && removed[at] ? at : -1));
    return pairByScore(removed.map(tokenSet), added.map(tokenSet), similarity) ?? byPosition;
  });
  return toPairs(partners, old.length);
}

/** Whether two lines share a word, or most of their signs. */
export function areRelated(a: string, b: string): boolean {
  const known = tokenSet(a);
  const shared = [...tokenSet(b)].filter((token) => known.has(token));
  return shared.length * 2 > known.size || shared.some((token) => /[\p{L}\p{N}]/u.test(token));
}

const tokenSet = (line: string) => new Set(line.match(TOKEN));

/** Squared, so that one close pair beats two far ones. Just above 0 if nothing is shared; an empty line never pairs. */
function similarity(a?: Set<string>, b?: Set<string>): number {
  if (!a?.size || !b?.size) return -1;
  let shared = 0;
  for (const token of a) if (b.has(token)) shared++;
  return 0.001 + ((2 * shared) / (a.size + b.size)) ** 2;
}
