// Decides which item of a changed list became which.
import { diffLines } from "../../../changes/diff/line-diff.js";
import type { Value } from "./value.js";

export interface Item {
  index: number;
  value: Value;
  print: string;
}

/** An item that changed, went or came. */
export type Pair = [old: Item | undefined, now: Item | undefined];

type PrintOf = (value: Value) => string;

/** Fields that say which record an item is. */
const NAMING_FIELDS = ["id", "name", "key"];

/** Weighing every old item against every new one is quadratic, so it is done for short runs only. */
const MAX_WEIGHED_PAIRS = 2500;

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
  const weighs = named.old.length * named.now.length <= MAX_WEIGHED_PAIRS;
  const rest = named.old.map((item): Pair => {
    let [best, most]: [Item | undefined, number] = [undefined, 0];
    // Two records with different names are different records, however alike.
    for (const other of weighs && !nameOf(item.value, printOf) ? unmatched : []) {
      const score = likeness(item.value, other.value, printOf);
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

function byName(old: Item[], now: Item[], printOf: PrintOf): Pair[] {
  const names = (items: Item[], side: string) => items.map(({ value }) => nameOf(value, printOf) ?? side);
  const runs: Pair[][] = [];
  let [oldAt, newAt] = [0, 0];
  for (const { oldStart, oldEnd, newStart, newEnd } of diffLines(names(old, "old"), names(now, "new"))) {
    runs.push(inStep(old.slice(oldAt, oldStart), now.slice(newAt, newStart)));
    runs.push(byLikeness(old.slice(oldStart, oldEnd), now.slice(newStart, newEnd), printOf));
    [oldAt, newAt] = [oldEnd, newEnd];
  }
  return [...runs, inStep(old.slice(oldAt), now.slice(newAt))].flat();
}

const inStep = (old: Item[], now: Item[]) =>
  Array.from({ length: Math.max(old.length, now.length) }, (_, at): Pair => [old[at], now[at]]);

/** The pairing that keeps the order and has the most in common. */
function byLikeness(old: Item[], now: Item[], printOf: PrintOf): Pair[] {
  const size = old.length * now.length;
  if (size <= 1 || size > MAX_WEIGHED_PAIRS) return inStep(old, now);
  const cell = (i: number, j: number) => i * (now.length + 1) + j;
  const scores = new Float64Array(cell(old.length + 1, 0));
  const best = (i: number, j: number) => scores[cell(i, j)] ?? 0;
  // The constant makes one modification better than a removal and an addition.
  const ifPaired = (i: number, j: number) =>
    0.01 + likeness(old[i]?.value, now[j]?.value, printOf) + best(i + 1, j + 1);
  for (let i = old.length - 1; i >= 0; i--) {
    for (let j = now.length - 1; j >= 0; j--) {
      scores[cell(i, j)] = Math.max(ifPaired(i, j), best(i + 1, j), best(i, j + 1));
    }
  }
  const pairs: Pair[] = [];
  let [i, j] = [0, 0];
  while (i < old.length && j < now.length) {
    if (best(i, j) === ifPaired(i, j)) pairs.push([old[i++], now[j++]]);
    else pairs.push(best(i, j) === best(i + 1, j) ? [old[i++], undefined] : [undefined, now[j++]]);
  }
  return [...pairs, ...inStep(old.slice(i), now.slice(j))];
}

/** From 0 to 1: the share of fields or items that two containers have in common. A key alone counts for a little. */
function likeness(old: Value | undefined, now: Value | undefined, printOf: PrintOf): number {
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
