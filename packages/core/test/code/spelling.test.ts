import { describe, expect, it } from "vitest";
import { workspace } from "../../../../test/support/workspace.ts";

const FILES = {
  "web/mux.go":
    "package web\ntype Mux[T any] struct{}\nfunc (m *Mux[T]) Find(path string) int { return 1 }\nfunc Find() {}\n",
  "Map.java": `class Map<K> {
  void put(String key, int value) {}
  void put(String key, int[] values) {}
  <V> void put(java.util.Map<K, V> all) {}
  void put() {}
}
`,
  "src/version.rs": `pub struct Version<T>(T);
impl<T> fmt::Display for Version<T> {
    fn fmt(&self) {}
}
impl<T> Debug for Version<T> {
    fn fmt(&self) {}
}
impl Version<u8> {
    pub(crate) fn parse<S>(text: &str) -> Option<Self> { None }
}
`,
  "app/core.py": `class Context(Base):
    name: str
    @overload
    def invoke(self, x: int) -> int: ...
    # Or text.
    @t.overload
    def invoke(self, x: str) -> str: ...
    def invoke(self, x):
        return x
`,
};

describe("a symbol as its language spells it", () => {
  it.each([
    ["(*Mux).Find", "web/mux.go:3"],
    ["web.(*Mux[T]).Find", "web/mux.go:3"],
    ["web.Find", "web/mux.go:4"],
    ["put(String, int)", "Map.java:2"],
    ["Map#put(String, int[])", "Map.java:3"],
    ["Map<K>.put(Map<K, V> all)", "Map.java:4"],
    ["put()", "Map.java:5"],
    ["impl Display for Version", "src/version.rs:2"],
    ["<Version<T> as Debug>::fmt", "src/version.rs:6"],
    ["impl Version", "src/version.rs:8"],
    ["crate::version::Version::parse", "src/version.rs:9"],
    ["app.core.Context.invoke", "app/core.py:3"],
    ["class Context", "app/core.py:1"],
  ])("%s", async (symbol, place) => {
    const [{ path, line }] = (await workspace(FILES).ok("code_symbols", { action: "source", symbol })).data.symbols;
    expect(`${path}:${line}`).toBe(place);
  });

  it("takes each row of an outline", async () => {
    const { ok } = workspace(FILES);
    for (const path of Object.keys(FILES)) {
      for (const { signature, line } of (await ok("code_symbols", { action: "outline", path })).data.symbols) {
        const { symbols } = (await ok("code_symbols", { action: "definition", path, symbol: signature })).data;
        expect(
          symbols.map((each) => each.line),
          signature,
        ).toContain(line);
      }
    }
  });

  it("guesses no overload, and lists the candidates with their signatures", async () => {
    const { fails } = workspace(FILES);
    await fails("not_found", "ast_edit", { action: "remove", path: "Map.java", symbol: "put(long)" });
    const { text } = await fails("ambiguous_match", "code_symbols", { action: "source", symbol: "Version::fmt" });
    expect(text).toContain("impl<T> Debug for Version<T>: fn fmt(&self)");
  });
});

describe("source", () => {
  it("holds a Python function with its overloads", async () => {
    const { data } = await workspace(FILES).ok("code_symbols", { action: "source", symbol: "Context.invoke" });
    expect(data.source).toBe(FILES["app/core.py"].split("\n").slice(2, -1).join("\n"));
  });

  const conflict = (ours, theirs) => `<<<<<<< HEAD\n${ours}\n=======\n${theirs}\n>>>>>>> other\n`;
  it.each([
    ["a.py", `class A:\n    def f(self):\n        x = 1\n${conflict("        return 1", "        return 2")}`],
    ["a.go", `package a\nfunc f() {\n${conflict("}", "\treturn\n}")}`],
    ["a.ts", `class A {\n  f() {\n${conflict("    a();\n  }", "    b();\n  }")}}\n`],
  ])("says that a merge conflict may have cut it short, in %s", async (path, text) => {
    const { warnings } = await workspace({ [path]: text }).ok("code_symbols", { action: "source", path, symbol: "f" });
    expect(warnings.join()).toContain("merge conflict");
  });
});

it("pages a list by limit and by room, and loses no row", async () => {
  const { ok, fails } = workspace({ "a.py": `def f(): ...\n${"f()\n".repeat(99)}` }, { max_output: 1000 });
  const args = { action: "references", symbol: "f" };
  const { data, text } = await ok("code_symbols", { ...args, limit: 2, offset: 3 });
  expect([data.references.map(({ line }) => line), data.total]).toEqual([[4, 5], 100]);
  expect(text).toContain("For more, pass offset: 5.");
  const lines = [];
  for (let offset = 0; offset !== undefined; ) {
    const page = await ok("code_symbols", { ...args, offset });
    lines.push(...page.text.match(/^ +\d+(?=:)/gm).map(Number));
    offset = page.data.next_offset;
  }
  expect(lines).toEqual(Array.from({ length: 100 }, (_, index) => index + 1));
  await fails("invalid_arguments", "code_symbols", { ...args, offset: 100 });
});

it("maps classes and their methods before fields, private names and tests", async () => {
  const use = "from app.core import *\ndef g(name): Context().invoke(name); _hidden(); helper()\n";
  const files = {
    ...FILES,
    "app/a.py": use,
    "app/b.py": use,
    "app/c.py": "def _hidden(): ...\n",
    "tests/t.py": "def helper(): ...\n",
  };
  const names = (await workspace(files).ok("view_repo_map", { symbols: true })).data.symbols.map(({ name }) => name);
  expect(names.slice(0, 2)).toEqual(["Context", "Context.invoke"]);
  expect(names).not.toContain("Context.name");
});
