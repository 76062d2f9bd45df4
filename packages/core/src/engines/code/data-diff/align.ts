// Decides which item of a changed list became which.
import { MAX_SCORED_PAIRS, pairByScore, pairEqual, toPairs } from "../../../changes/diff/align.js";
import { diffLines } from "../../../changes/diff/line-diff.js";
import type { Value } from "./value.js";

export interface Item {
  index: number;
  value: Value;
  print: string;
}

/** An item that was changed, removed or added. */
export type Pair = [old: Item | undefined, now: Item | undefined];

type PrintOf = (value: Value) => string;

/** Fields that say which record an item is. */
const NAMING_FIELDS = ["id", "name", "key"];

export function alignInOrder(old: Item[], now: Item[], printOf: PrintOf): Pair[] {
  const [oldPrints, newPrints] = [old.map(({ print }) => print), now.map(({ print }) => print)];
  return diffLines(oldPrints, newPrints).flatMap(({ oldStart, oldEnd, newStart, newEnd }) =>
    byName(old.slice(oldStart, oldEnd), now.slice(newStart, newEnd), printOf),
  );
}

export function alignInAnyOrder(old: Item[], now: Item[], printOf: PrintOf): Pair[] {
  const changed = matchBy(old, now, ({ print }) => print);
  const named = matchBy(changed.old, changed.now, ({ value }) => nameOf(value, printOf));
  const unmatched = new Set(named.now);
  const weighs = named.old.length * named.now.length <= MAX_SCORED_PAIRS;
  const rest = named.old.map((item): Pair => {
    let [best, most]: [Item | undefined, number] = [undefined, 0];
    // Two records with different names are different records, however alike.
    for (const other of weighs && !nameOf(item.value, printOf) ? unmatched : []) {
      const score = similarity(item.value, other.value, printOf);
      if (score > most) [best, most] = [other, score];
    }
    if (best) unmatched.delete(best);
    return [item, best];
  });
  return [...named.pairs, ...rest, ...[...unmatched].map((item): Pair => [undefined, item])];
}

/** Pairs the items that share a key, and gives what is left of each side. */
function matchBy(old: Item[], now: Item[], keyOf: (item: Item) => string | undefined) {
  const waiting = new Map<string, Item[]>();
  for (const item of old.toReversed()) {
    const key = keyOf(item);
    if (key !== undefined) (waiting.get(key) ?? waiting.set(key, []).get(key))?.push(item);
  }
  const pairs = now.map((item): Pair => [waiting.get(keyOf(item) ?? "")?.pop(), item]).filter(([match]) => match);
  const paired = new Set(pairs.flat());
  return { pairs, old: old.filter((item) => !paired.has(item)), now: now.filter((item) => !paired.has(item)) };
}

function nameOf(value: Value | undefined, printOf: PrintOf): string | undefined {
  if (!(value instanceof Map)) return undefined;
  const field = NAMING_FIELDS.find((name) => value.has(name));
  if (field) return field + printOf(value.get(field) ?? null);
  // A Kubernetes object.
  const name = nameOf(value.get("metadata"), printOf);
  return name && printOf(value.get("kind") ?? null) + name;
}

/** Pairs records of the same name, and the items between them by what they have in common. */
function byName(old: Item[], now: Item[], printOf: PrintOf): Pair[] {
  const names = (items: Item[], side: string) => items.map(({ value }) => nameOf(value, printOf) ?? side);
  // The constant makes one modification better than a removal and an addition.
  const score = (a?: Item, b?: Item) => 0.01 + similarity(a?.value, b?.value, printOf);
  const partners = pairEqual(names(old, "old"), names(now, "new"), (run) => {
    const [removed, added] = [old.slice(run.oldStart, run.oldEnd), now.slice(run.newStart, run.newEnd)];
    return pairByScore(removed, added, score) ?? added.map((_, at) => (at < removed.length ? at : -1));
  });
  return toPairs(partners, old.length).map((pair) => [old[pair.old ?? -1], now[pair.new ?? -1]]);
}

/** From 0 to 1: the share of fields or items that two containers have in common. A key alone counts for a little. */
function similarity(old: Value | undefined, now: Value | undefined, printOf: PrintOf): number {
  if (old instanceof Map && now instanceof Map) {
    const [small, large] = old.size < now.size ? [old, now] : [now, old];
    let shared = 0;
    for (const [key, value] of small) {
      const other = large.get(key);
      if (other !== undefined) shared += printOf(value) === printOf(other) ? 1 : 0.2;
    }
    return shared / (large.size || 1);
  }
  if (!Array.isArray(old) || !Array.isArray(now)) return 0;
  const sample = (list: Value[]) => list.slice(0, 100).map(printOf);
  const [prints, others] = [new Set(sample(old)), sample(now)];
  return others.filter((print) => prints.has(print)).length / (Math.max(prints.size, others.length) || 1);
}
