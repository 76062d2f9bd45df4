import { describe, expect, it } from "vitest";
import { cli } from "../../../test/support/cli";
import { workspace } from "../../../test/support/workspace";

const project = () =>
  workspace({
    "a.py": "true\nhit\n",
    "b.py": "hit\nHIT\n",
    "src/a.py": "hit\n",
    "src/c.ts": "hit\n",
    "test/d.ts": "hit\n",
    "c.css": "margin-inline: 0\n",
    "a.json": '{"a": 1}',
    "b.json": '{"a": 2}',
  });

describe("grep_search", () => {
  it.each([
    ["hit a.py b.py", "a.py:2 b.py:1"],
    ["hit src test b.py", "src/a.py:1 src/c.ts:1 test/d.ts:1 b.py:1"],
    ["hit src b.py", "src/a.py:1 src/c.ts:1 b.py:1"],
    ["hit src/a.py src", "src/a.py:1 src/c.ts:1"],
    ["hit a.py b.py src --offset 1 --limit 2", "b.py:1 src/a.py:1"],
    ["hit src test -g *.ts", "src/c.ts:1 test/d.ts:1"],
    ["hit src *.ts", "src/c.ts:1"],
    ["hit src c.ts", "src/c.ts:1"],
    ["-rniC1 hit b.py", "b.py:1 b.py:2"],
    ["-i true a.py", "a.py:1"],
    ["-inline c.css", "c.css:1"],
    ["-l -t ts -e hit", "src/c.ts test/d.ts"],
  ])("%s", async (line, expected) => {
    const { data } = (await cli(project().root, ["grep_search", ...line.split(" "), "--json"])).result;
    expect((data.paths ?? data.matches.map(({ path, line }) => `${path}:${line}`)).join(" ")).toBe(expected);
  });
});

it("says so when a word that could be a path is taken for the glob", async () => {
  const run = await cli(project().root, ["grep_search", "hit", "src", "a.py"]);
  expect([run.stdout.trim(), run.stderr]).toEqual(["src/a.py\n1: hit", expect.stringContaining("write ./a.py")]);
});

it.each([
  ["file_read", { path: "a.py", start_line: 2 }],
  ["shell_exec", { cmd: "echo hit" }],
])("takes a lone object with aliases for the arguments of %s", async (tool, args) => {
  expect(await cli(project().root, [tool, JSON.stringify(args)])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("hit"),
  });
});

it("compares the files that smart_diff is given, not their names", async () => {
  const { result } = await cli(project().root, ["smart_diff", "a.json", "b.json", "--json"]);
  expect(result.data.changes).toMatchObject([{ old_value: 1, new_value: 2 }]);
});

it.each([
  ["shell_exec sleep 5", /no place for "5"/],
  ["file_write a.py hello world", /no place for "world"/],
  ["grep_search hit a.py gone.py", /gone.py does not exist/],
  ["grep_search -v hit", /no flag -v/],
  ["glob_search a.py b.py", /b.py/],
])("refuses %s", async (line, wording) => {
  expect(await cli(project().root, line.split(" "))).toMatchObject({
    stdout: "",
    stderr: expect.stringMatching(wording),
  });
});
