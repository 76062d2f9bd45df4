import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { cli } from "../../../../../test/support/cli";
import { connected, textOf } from "../../../../../test/support/doors";
import { scratch, workspace } from "../../../../../test/support/workspace";

const diff = (before, after, more = {}) => workspace().ok("smart_diff", { before, after, ...more });
const lines = async (...args) => (await diff(...args)).text.split("\n").slice(1);
const json = JSON.stringify;

it.each([
  ["json", '{"a":1,"b":[1.0,"\\u00e9"]}', '{ "b": [1e0, "é"],\r\n "a": 1 }'],
  ["jsonc", '{"a":1}', '// note\n{"a":1, /* x */}'],
  ["json5", '{"a":255,"b":"x","c":0.5}', "{a:0xFF,b:'\\x78',c:.5,}"],
  ["yaml", "a: &d {x: 1, y: 2}\nb:\n  y: 3\n  <<: *d\n", "---\n# note\nb: {x: 1, y: 3}\na:\n  y: 2\n  'x': 1\n---\n"],
  ["yaml", "a: |\r\n  one\r\n  two\r\n", 'a: "one\\ntwo\\n"'],
  ["yaml", "", "# nothing"],
  ["toml", "[a]\nb = 1_000\nc = 2020-01-01T01:00:00+01:00", "a = { c = 2020-01-01T00:00:00Z, b = 0x3e8 }"],
  ["env", 'A=1\nB="x y" # note\nC="1\n2"', "\uFEFFexport B='x y'\n\nC=\"1\\n2\"\nA = 1 # one"],
])("finds no change in respelt %s", async (format, before, after) => {
  expect((await diff(before, after)).data).toMatchObject({ changes: [], similarity: 100, format });
});

it.each([
  ['{"a":1}', '{"a":"1"}', ['~ a: 1 → "1"']],
  ['{"a":null,"b":[]}', '{"b":{},"c":null}', ["- a: null", "~ b: [] → {}", "+ c: null"]],
  ["a = 1", "a = 1.0", ["~ a: 1 → 1.0"]],
  ["a = 2020-01-01", 'a = "2020-01-01"', ['~ a: 2020-01-01 → "2020-01-01"']],
  ["a: !Ref x", "a: x", ['~ a: {"!Ref":"x"} → "x"']],
  ["a: .nan\nb: .inf", "a: .NaN\nb: null", ["~ b: Infinity → null"]],
  ["1", "2", ["~ $: 1 → 2"]],
  ["[-0x20000000000001, +1.]", "[-Infinity, 1]", ["~ [0]: -9007199254740993 → -Infinity"]],
  ["", "a: 1", ["+ a: 1"]],
  ["COLOR=#fff", "COLOR=#000", ['~ COLOR: "#fff" → "#000"']],
  ["a: 1", "a: 1\n---\nb: 2", ['+ [1]: {"b":2}']],
  ['{"a":1,"b":2}', "a: 1\nb: 3", ["~ b: 2 → 3"]],
  ['{"a.b":1,"a":{"b":1},"":1}', '{"a.b":2,"a":{"b":3}}', ['~ ["a.b"]: 1 → 2', "~ a.b: 1 → 3", '- [""]: 1']],
  ["[1,2,3]", "[0,1,2,3]", ["+ [0]: 0"]],
  ['[{"id":1,"v":1}]', '[{"id":0,"v":1},{"id":1,"v":2}]', ['+ [0]: {"id":0,"v":1}', "~ [1].v: 1 → 2"]],
  ['[{"a":1,"b":1}]', '[{"z":1},{"a":1,"b":2}]', ['+ [0]: {"z":1}', "~ [1].b: 1 → 2"]],
])("compares %j with %j", async (before, after, expected) => {
  expect(await lines(before, after)).toEqual(expected);
});

describe.each([
  ["json", (key, value) => `{"${key}":${value}}`],
  ["yaml", (key, value) => `${key}: ${value}`],
  ["toml", (key, value) => `${key} = ${value}`],
])("%s", (_, write) => {
  it("keeps big integers exact, also through JSON", async () => {
    const { data } = await diff(write("n", "9007199254740992"), write("n", "9007199254740993"));
    expect(JSON.parse(json(data)).changes).toMatchObject([
      { old_value: "9007199254740992", new_value: "9007199254740993", new_type: "number" },
    ]);
  });

  it("takes __proto__ for a key like any other", async () => {
    expect(await lines(write("__proto__", 1), write("__proto__", 2))).toEqual(["~ __proto__: 1 → 2"]);
  });
});

it("ignores the order of lists at any depth when asked, but not how often an item occurs", async () => {
  const unordered = (before, after) => lines(json(before), json(after), { ignore_order: true });
  expect(await unordered([[1, 2], 3], [3, [2, 1]])).toEqual([]);
  expect(await unordered([1, 1, 2], [2, 1])).toEqual(["- [1]: 1"]);
  expect(await unordered([{ name: "a", v: 1 }, 5], [5, { name: "a", v: 2 }])).toEqual(["~ [1].v: 1 → 2"]);
});

it("shows where two long strings differ", async () => {
  const [line] = await lines(json([`${"x".repeat(900)}old`]), json([`${"x".repeat(900)}new`]));
  expect(line).toMatch(/xold" → …x+new"$/);
});

describe("for any values", () => {
  const value = fc.jsonValue({ maxDepth: 3 }).map((each) => JSON.parse(json(each)));
  const sorted = (each) =>
    json(each, (_, inner) =>
      inner?.constructor === Object
        ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1)))
        : inner,
    );
  const holds = (arbitraries, check) => {
    const { ok } = workspace();
    const compare = async (before, after, more) =>
      (await ok("smart_diff", { before, after, format: "json", ...more })).data;
    return fc.assert(
      fc.asyncProperty(...arbitraries, (...values) => check(compare, ...values)),
      { numRuns: 200 },
    );
  };

  it("reads what JSON.parse reads, long numbers aside", () =>
    holds([value.filter((each) => !/\d{16}|e\+/.test(json(each)))], async (compare, each) => {
      expect((await compare("{}", json({ k: each }, null, 1))).changes[0].new_value).toEqual(each);
    }));

  it("finds changes exactly when the values differ", () =>
    holds([value, value], async (compare, a, b) => {
      expect((await compare(json(a), sorted(a))).changes).toEqual([]);
      const { changes, similarity } = await compare(json(a), json(b));
      expect([changes.length === 0, similarity === 100]).toEqual(Array(2).fill(sorted(a) === sorted(b)));
    }));

  it("takes an insertion for one addition, and a reversal for none with ignore_order", () =>
    holds([fc.array(value), value, fc.nat(10)], async (compare, list, item, at) => {
      const { summary } = await compare(json(list), json(list.toSpliced(at, 0, item)));
      expect(summary).toEqual({ added: 1, removed: 0, modified: 0 });
      expect((await compare(json(list), json(list.toReversed()), { ignore_order: true })).changes).toEqual([]);
    }));

  const digits = fc.array(fc.nat(4), { maxLength: 20 });
  it("gives changes that turn one list into the other", () =>
    holds([digits, digits], async (compare, before, after) => {
      const { changes } = await compare(json(before), json(after));
      const list = before.filter(
        (_, at) => !changes.some(({ type, path }) => type === "removed" && path === `[${at}]`),
      );
      for (const { type, path, new_value } of changes) {
        if (type !== "removed") list.splice(JSON.parse(path)[0], type === "added" ? 0 : 1, new_value);
      }
      expect(list).toEqual(after);
    }));
});

describe("bad input", () => {
  const refused = (code, after, more) => workspace().fails(code, "smart_diff", { before: "{}", after, ...more });

  it.each([
    '{\n"a": }',
    '{"a":1\n"b":2}',
    '{\n"a":',
    "a: 1\na: 2",
    "a: 1\nb: *none",
    "a: 1\nb: &b [*b]",
    "a: 1\n\tb: 2",
    "a = 1\nb = ",
    "A=1\nnonsense",
    'A=1\nB="open',
  ])("names the side and line in %j", async (after) => {
    expect((await refused("parse_error", after)).error.message).toMatch(/^after, line 2,/);
  });

  it("holds a side to the format that is named, and takes prose for none", async () => {
    expect((await refused("parse_error", '{"a":1,}', { format: "json" })).text).toContain("needs format jsonc");
    expect((await refused("parse_error", "config.json")).text).toContain("after_path");
  });

  it.each(["[1,2", '{"a":1', '{"a":"x', '{"a":[{}]'])("says that %j is cut short", async (after) => {
    expect((await refused("parse_error", after)).text).toContain("Unexpected end of input");
  });

  it("names what pasting leaves behind", async () => {
    expect((await refused("parse_error", "```yaml\na: 1\n```")).text).toContain("code fence");
    expect((await refused("parse_error", "a: 1\nb:\u00A02")).text).toContain("no-break space (U+00A0) on line 2");
  });

  const nested = (depth) => "[".repeat(depth) + "]".repeat(depth);
  it.each([
    ["json", nested],
    ["yaml", nested],
    ["yaml", (depth) => `${"- ".repeat(depth)}1`],
    ["toml", (depth) => `a = ${nested(depth - 1)}`],
    ["toml", (depth) => `${"a.".repeat(depth - 1)}a = 1`],
  ])("takes %s nested 500 deep, and no deeper", async (format, write) => {
    await diff(write(500), write(499), { format });
    for (const depth of [501, 100_000]) await refused("too_large", write(depth), { before: write(2), format });
  });

  it("refuses runaway aliases, but not many honest ones", async () => {
    const levels = Array.from({ length: 12 }, (_, n) => `a${n + 1}: &a${n + 1} [${Array(9).fill(`*a${n}`)}]`);
    await refused("too_large", ["a0: &a0 x", ...levels].join("\n"));
    await diff("", `a: &a {x: 1}\nb: [${Array(1000).fill("*a")}]`);
  });

  it("wants each side once, and warns of a repeated key", async () => {
    await refused("invalid_arguments", undefined);
    await refused("invalid_arguments", "{}", { after_path: "a.json" });
    expect((await diff('{"a":2}', '{"a":1,\n"a":2}')).warnings[0]).toMatch(/^after, line 2.*repeated/);
  });
});

it("reads files in their own encodings, and secrets only with leave", async () => {
  const { ok, fails } = workspace({
    "a.yml": Buffer.from("\uFEFFname: é\r\n", "utf16le"),
    "b.toml": Buffer.from('name = "é"', "latin1"),
    ".env": "KEY=hunter2",
  });
  expect((await ok("smart_diff", { before_path: "a.yml", after_path: "b.toml" })).text).toBe(
    "No changes (yaml to toml).",
  );
  await fails("approval_required", "smart_diff", { before: "", after_path: ".env" });
  await fails("not_found", "smart_diff", { before: "", after_path: "a.yaml" });
});

it("announces a long comparison, finds the few changes in it, and can be cancelled", async () => {
  const records = Array.from({ length: 40_000 }, (_, id) => ({ id, text: "x".repeat(120) }));
  const changed = records.with(30_000, { id: 30_000, text: "new" }).toSpliced(5, 0, { id: -1 });
  const args = { before: json(records), after: json(changed) };
  const { ok, fails } = workspace();
  const seen = [];
  const { data } = await ok("smart_diff", args, { onProgress: (each) => seen.push(each) });
  expect(data.changes.map(({ path }) => path)).toEqual(["[5]", "[30001].text"]);
  expect(seen[0].estimate_ms).toBeGreaterThan(2000);
  expect(seen.at(-1)).toMatchObject({ current: 2, total: 2 });
  const stop = new AbortController();
  const onProgress = ({ current }) => current === 1 && setImmediate(() => stop.abort());
  await fails("cancelled", "smart_diff", args, { signal: stop.signal, onProgress });
});

it("answers to Pomera's name and arguments, and refuses those that it cannot honour", async () => {
  const { ok, fails } = workspace({ "a.json": '{"a":1}' });
  const args = { before: "a.json", before_is_file: true, after: '{"a":1,"b":2}', format: "auto", mode: "semantic" };
  const { data, text } = await ok("pomera_smart_diff_2way", { ...args, save_to_notes: false });
  expect(data).toMatchObject({ changes: [{ path: "b", value: 2 }], similarity_score: 66.6, text_output: text });
  await fails("unsupported", "pomera_smart_diff_2way", { ...args, case_insensitive: true });
  await fails("approval_required", "pomera_smart_diff_2way", { ...args, before: ".env" });
});

it("works from the command line and over MCP", async () => {
  const { result } = await cli(scratch(), ["smart_diff", '{"a":1}', '{"a":2}', "--json"]);
  expect(result.data.summary.modified).toBe(1);
  const { client } = await connected("stdio", "2025-11-25");
  const reply = await client.callTool({ name: "smart_diff", arguments: { before: "a: 1", after: "a: 2" } });
  expect(textOf(reply)).toContain("~ a: 1 → 2");
});
