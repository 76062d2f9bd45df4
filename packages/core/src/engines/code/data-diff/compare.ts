import { MAX_FILE_BYTES } from "../../../contract/limits.js";
import { alignInAnyOrder, alignInOrder } from "./align.js";
import { Fingerprints } from "./fingerprints.js";
import type { Comparison, ValueChange } from "./types.js";
import { countLeaves, Literal, toPlain, type Value } from "./value.js";

const MAX_CHANGES = 100_000;
const PLAIN_KEY = /^[\p{L}\p{N}_-]+$/u;
const ROOT = "$";

export function compare(before: Value, after: Value, ignoreOrder: boolean): Comparison {
  const printOf = new Fingerprints(ignoreOrder).of;
  const align = ignoreOrder ? alignInAnyOrder : alignInOrder;
  const itemsOf = (list: Value[]) => list.map((value, index) => ({ index, value, print: printOf(value) }));
  const changes: ValueChange[] = [];
  const summary = { added: 0, removed: 0, modified: 0 };
  let changedLeaves = 0;
  // Every change below a long key repeats it.
  let roomForPaths = MAX_FILE_BYTES;
  let truncated = false;

  function record(path: string, old: Value | undefined, now: Value | undefined): void {
    const type = old === undefined ? "added" : now === undefined ? "removed" : "modified";
    summary[type]++;
    for (const value of [old, now]) if (value !== undefined) changedLeaves += countLeaves(value);
    roomForPaths -= path.length;
    truncated ||= changes.length === MAX_CHANGES || roomForPaths < 0;
    if (!truncated) changes.push({ type, path: path || ROOT, ...fieldsOf("old", old), ...fieldsOf("new", now) });
  }

  function walk(path: string, old: Value | undefined, now: Value | undefined): void {
    if (old instanceof Map && now instanceof Map) {
      for (const [key, value] of old) if (value !== now.get(key)) walk(withKey(path, key), value, now.get(key));
      for (const [key, value] of now) if (!old.has(key)) record(withKey(path, key), undefined, value);
    } else if (Array.isArray(old) && Array.isArray(now)) {
      for (const [was, is] of align(itemsOf(old), itemsOf(now), printOf)) {
        walk(`${path}[${(is ?? was)?.index}]`, was?.value, is?.value);
      }
    } else if (old === undefined || now === undefined || printOf(old) !== printOf(now)) record(path, old, now);
  }

  walk("", before, after);
  const leaves = countLeaves(before) + countLeaves(after);
  // Rounded down, so that 100 means no change at all.
  const similarity = Math.floor((Math.max(0, leaves - changedLeaves) * 1000) / leaves) / 10;
  return { changes, summary, similarity, truncated };
}

function withKey(path: string, key: string): string {
  if (!PLAIN_KEY.test(key)) return `${path}[${JSON.stringify(key)}]`;
  return path ? `${path}.${key}` : key;
}

function fieldsOf(side: "old" | "new", value: Value | undefined) {
  if (value === undefined) return {};
  return { [`${side}_value`]: toPlain(value), ...(value instanceof Literal && { [`${side}_type`]: value.type }) };
}
