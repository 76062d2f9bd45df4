// Runs cases against any tool and judges the bytes it leaves on disk.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";

/** A tool may keep its own state in dot-entries at the top of the folder. All else is compared. */
const entries = (dir) => fs.readdirSync(dir).filter((name) => !name.startsWith("."));

function snapshot(dir, names = entries(dir), tree = {}) {
  for (const name of names) {
    const full = path.join(dir, name);
    if (fs.statSync(full).isDirectory())
      snapshot(
        dir,
        fs.readdirSync(full).map((child) => `${name}/${child}`),
        tree,
      );
    else tree[name] = fs.readFileSync(full);
  }
  return tree;
}

const same = (a, b) => Object.keys({ ...a, ...b }).every((name) => a[name] && b[name] && a[name].equals(b[name]));

function judge({ before, after }, succeeded, tree) {
  const untouched = same(tree, before);
  if (!succeeded && !untouched) return ["wrong", "reported failure but changed files"];
  if (!succeeded) return after ? ["refused", "should have applied"] : ["right"];
  if (untouched) return ["wrong", "reported success but changed nothing"];
  if (!after) return ["wrong", "should have refused"];
  return same(tree, after) ? ["right"] : ["wrong", "wrong bytes"];
}

/**
 * For each case in turn, lays out its files and awaits `attempt(dir, case)`, which says whether the tool reported
 * success; a throw counts as wrong. `dir` is the same for the whole run, and no two cases share a path in it.
 * Resolves to {total, right, refused, wrong, kinds: {[kind]: the same four}, misses: [{id, kind, outcome, why}]}.
 */
export async function score(cases, attempt) {
  const tally = () => ({ total: 0, right: 0, refused: 0, wrong: 0 });
  const result = { ...tally(), kinds: {}, misses: [] };
  const dir = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "edit-bench-")));
  try {
    for (const each of cases) {
      for (const [name, bytes] of Object.entries(each.before)) {
        fs.mkdirSync(path.dirname(path.join(dir, name)), { recursive: true });
        fs.writeFileSync(path.join(dir, name), bytes);
      }
      let outcome, why;
      try {
        [outcome, why] = judge(each, await attempt(dir, each), snapshot(dir));
      } catch (error) {
        [outcome, why] = ["wrong", `threw: ${error.message}`];
      }
      result.kinds[each.kind] ??= tally();
      for (const counts of [result, result.kinds[each.kind]]) {
        counts.total++;
        counts[outcome]++;
      }
      if (why) result.misses.push({ id: each.id, kind: each.kind, outcome, why });
      for (const name of entries(dir)) fs.rmSync(path.join(dir, name), { recursive: true });
    }
  } finally {
    fs.rmSync(dir, { recursive: true, force: true });
  }
  return result;
}

export function table(result) {
  const line = (name, ...cells) => name.padEnd(32) + cells.map((cell) => String(cell).padStart(9)).join("");
  const counts = (name, { total, right, refused, wrong }) =>
    line(name, total, right, refused, wrong, `${((100 * right) / total).toFixed(1)}%`);
  const kinds = Object.entries(result.kinds).map(([kind, each]) => counts(kind, each));
  return [line("kind", "cases", "right", "refused", "WRONG", "right %"), ...kinds, counts("all", result)].join("\n");
}
