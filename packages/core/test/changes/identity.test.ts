// Undo among like records: the right record changes, or none does.
import fc from "fast-check";
import { expect, it } from "vitest";
import { workspace } from "../../../../test/support/workspace.js";
import { revertLines } from "../../src/changes/undo/merge.js";

const FORMATS = {
  yaml: ({ name, role }) => `- name: ${name}\n  role: ${role}\n`,
  longer: ({ name, role, team }) => `- name: ${name}\n  team: ${team}\n  role: ${role}\n  active: true\n`,
  nameLast: ({ name, role, team }) => `{\n  "role": "${role}",\n  "team": "${team}",\n  "user": "${name}"\n},\n`,
  ini: ({ name, role, team }) => `[${name}]\nrole = ${role}\nteam = ${team}\n\n`,
  xml: ({ name, role }) => `<user>\n<name>${name}</name>\n<role>${role}</role>\n</user>\n`,
  bare: ({ name, role }) => `${name}\n${role}\n`,
  oneLine: ({ name, role }) => `${name},${role}\n`,
};

const fields = fc.record({
  role: fc.constantFrom("user", "admin", "guest"),
  team: fc.constantFrom("red", "blue", "green"),
});
const edit = fc.record({
  kind: fc.constantFrom("add", "remove", "move", "set", "replace"),
  at: fc.nat(40),
  to: fc.nat(40),
  fields,
});

function edited(records, { kind, at, to, fields }, name) {
  const list = [...records];
  if (kind === "add" || list.length === 0) return list.toSpliced(at % (list.length + 1), 0, { name, ...fields });
  const [taken] = list.splice(at % list.length, 1);
  if (kind === "move") return list.toSpliced(to % (list.length + 1), 0, taken);
  if (kind === "remove") return list;
  return list.toSpliced(at % records.length, 0, kind === "set" ? { ...taken, ...fields } : { name, ...fields });
}

it("gives the right text or a conflict after any outside edits, and often the text", () => {
  let [runs, merges] = [0, 0];
  const scenario = fc.record({
    format: fc.constantFrom(...Object.keys(FORMATS)),
    start: fc.array(fields, { minLength: 3, maxLength: 14, size: "max" }),
    own: fc.record({ kind: fc.constantFrom("role", "add", "remove"), at: fc.nat(40), fields }),
    outside: fc.array(edit, { minLength: 1, maxLength: 3 }),
  });
  fc.assert(
    fc.property(scenario, ({ format, start, own, outside }) => {
      const text = (records) => records.map(FORMATS[format]).join("");
      const before = start.map((each, n) => ({ name: `p${n}`, ...each }));
      const at = own.at % before.length;
      const target = before[at];
      const after =
        own.kind === "role"
          ? before.with(at, { ...target, role: own.fields.role })
          : edited(before, { ...own, at }, "mine");
      const now = outside.reduce((records, each, n) => edited(records, each, `new${n}`), after);
      fc.pre(text(before) !== text(after) && text(now) !== text(after) && text(now) !== text(before));
      const result = revertLines({ before: text(before), after: text(after), now: text(now) });
      runs++;
      if (typeof result !== "string") return;
      merges++;
      const right = {
        role: [now.map((each) => (each.name === target.name ? { ...each, role: target.role } : each))],
        add: [now.filter(({ name }) => name !== "mine")],
        remove: [...now.keys(), now.length].map((place) => now.toSpliced(place, 0, target)),
      };
      expect(right[own.kind].map(text)).toContain(result);
    }),
    { numRuns: Number(process.env.IDENTITY_RUNS ?? 5000) },
  );
  expect(merges / runs).toBeGreaterThan(0.35);
});

it("does not take back carol's role for bob's", async () => {
  const users = (...pairs) => pairs.map(([name, role]) => FORMATS.yaml({ name, role })).join("");
  const w = workspace({ a: users(["alice", "user"], ["bob", "user"], ["dave", "user"]) });
  await w.ok("file_edit", { path: "a", old_string: "bob\n  role: user", new_string: "bob\n  role: admin" });
  const shuffled = users(["bob", "admin"], ["carol", "admin"], ["dave", "user"]);
  w.write({ a: shuffled });
  await w.fails("conflict", "undo");
  expect(w.read("a")).toBe(shuffled);
  w.write({ a: users(["carol", "admin"], ["bob", "admin"], ["dave", "user"]) });
  await w.ok("undo");
  expect(w.read("a")).toBe(users(["carol", "admin"], ["bob", "user"], ["dave", "user"]));
});

it("passes over an edit that somebody has already taken back", async () => {
  const w = workspace({ a: "head\nold one\nmiddle\nmore\nold two\ntail\n" });
  await w.ok("search_and_replace", { path: "a", search_string: "old", replace_string: "new" });
  w.write({ a: "head\nold one\nmiddle\nmore\nnew two\ntail\nmine\n" });
  await w.ok("undo");
  expect(w.read("a")).toBe("head\nold one\nmiddle\nmore\nold two\ntail\nmine\n");
});

it.each([1, 5])(
  "shows the lines that clash after every line in %i was formatted, and the step to take",
  async (every) => {
    const lines = Array.from({ length: 400 }, (_, n) => (n % every ? `plain ${n}\n` : `v${n}='a'\n`));
    const w = workspace({ a: lines.join("") });
    const { change_id } = (await w.ok("file_edit", { path: "a", old_string: "v300='a'", new_string: "v300='b'" })).data;
    const format = { path: "a", search_string: "='(.)'", replace_string: ' = "$1"', regex: true };
    const later = (await w.ok("search_and_replace", format)).data.change_id;
    const { text, error } = await w.fails("conflict", "undo", { change_id });
    expect(text).toMatch(/-v300='a'\n\+v300='b'\n.*\+v300 = "b"/s);
    // The ids are random, and may end as a line starts.
    expect(text.replaceAll(change_id, "").replaceAll(later, "")).not.toMatch(/v(\d|\d\d|[12][0-8]\d) /);
    expect(error.hint).toContain(later);
    await w.ok("undo", { change_id: later, path: "a" });
    await w.ok("undo", { change_id });
    expect(w.read("a")).toBe(lines.join(""));
  },
);
