import { describe, expect, it } from "vitest";
import { EACH_SAMPLE, SAMPLE_FILES } from "./samples.ts";
import { checked } from "./support.ts";

const editor = (files) => checked(files, { check: "syntax" });

describe("ast_edit on a definition", () => {
  it("replaces it in every language, indented to fit, and touches nothing else", async () => {
    const w = editor(SAMPLE_FILES);
    for (const { path, text, symbol, code } of EACH_SAMPLE) {
      const { data } = await w.ok("ast_edit", { action: "replace", path, symbol, code });
      expect(w.read(path)).toBe(text.replace("return 1", "return 2"));
      expect(data.check).toBe("passed");
    }
  });

  it("takes back what code_symbols gave, with or without the first line's indentation", async () => {
    const w = editor(SAMPLE_FILES);
    for (const { path, text, symbol } of EACH_SAMPLE) {
      const { source } = (await w.ok("code_symbols", { action: "source", path, symbol })).data;
      const bare = source.slice(source.indexOf("\n"));
      for (const [index, code] of [source, source.trimStart(), bare, bare.trimStart()].entries()) {
        await w.ok("ast_edit", { action: "replace", path, symbol, code: code.replace("return 1", `return 1${index}`) });
        expect(w.read(path)).toBe(text.replace("return 1", `return 1${index}`));
      }
    }
  });

  it("inserts on either side, and removing the insertion gives the same bytes back", async () => {
    const w = editor(SAMPLE_FILES);
    for (const { path, text, symbol, code } of EACH_SAMPLE) {
      for (const [action, order] of [
        ["insert_before", /extra[\s\S]*Adds up/],
        ["insert_after", /Adds up[\s\S]*extra[\s\S]*show/],
      ]) {
        const { data } = await w.ok("ast_edit", { action, path, symbol, code: code.replace("total", "extra") });
        expect(data.check, w.read(path)).toBe("passed");
        expect(w.read(path)).toMatch(order);
        await w.ok("ast_edit", { action: "remove", path, symbol: "extra" });
        expect(w.read(path)).toBe(text);
      }
    }
  });

  it("removes a definition with its comment, decorators and overloads, but not a file's heading", async () => {
    const w = editor({
      "a.ts":
        "// Licence\n\n/** Doc. */\nexport function f(a: 1): void;\nexport function f(a: any) {} // why\n\nexport const k = 1;\n",
      "a.py": "import os\n\n\n# Doc.\n@cache\ndef f():\n    pass\n",
    });
    for (const path of ["a.ts", "a.py"]) await w.ok("ast_edit", { action: "remove", path, symbol: "f" });
    expect([w.read("a.ts"), w.read("a.py")]).toEqual(["// Licence\n\nexport const k = 1;\n", "import os\n"]);
  });

  it("keeps a BOM, CRLF and the encoding", async () => {
    const text = "# café\r\n\r\nclass A:\r\n    def f(self):\r\n        return 1\r\n";
    const saved = (each) => ({
      "bom.py": Buffer.from(`\ufeff${each}`),
      "wide.py": Buffer.from(`\ufeff${each}`, "utf16le"),
      "latin.py": Buffer.from(each, "latin1"),
    });
    const w = editor(saved(text));
    for (const [path, bytes] of Object.entries(saved(text.replace("1", '"é"')))) {
      await w.ok("ast_edit", { action: "replace", path, symbol: "A.f", code: 'def f(self):\n    return "é"\n' });
      expect(w.bytes(path)).toEqual(bytes);
    }
  });

  it("does not indent the inside of a string", async () => {
    const w = editor({ "a.js": "class A {\n  f() {}\n}\n", "a.py": "class A:\n    def f(self): pass\n" });
    await w.ok("ast_edit", {
      action: "replace",
      path: "a.js",
      symbol: "f",
      code: "f() {\n  // it's\n  return `a\nb`;\n}",
    });
    expect(w.read("a.js")).toBe("class A {\n  f() {\n    // it's\n    return `a\nb`;\n  }\n}\n");
    await w.ok("ast_edit", {
      action: "replace",
      path: "a.py",
      symbol: "f",
      code: 'def f(self):\n    """Doc\n    """\n    return """a\nb"""',
    });
    expect(w.read("a.py")).toBe('class A:\n    def f(self):\n        """Doc\n        """\n        return """a\nb"""\n');
  });

  it("warns when a replacement drops `export`", async () => {
    const w = editor({ "a.ts": "export function f() {}\n" });
    const { warnings } = await w.ok("ast_edit", {
      action: "replace",
      path: "a.ts",
      symbol: "f",
      code: "function f() {}",
    });
    expect(warnings.join()).toContain("had export");
  });

  it("changes nothing when it would have to guess", async () => {
    const files = {
      "two.py": "class A:\n    def f(self): pass\nclass B:\n    def f(self): pass\n",
      "open.js": "function f() {\nfunction g() {}\n",
      "list.js": "let a = 1, b = 2;\n",
    };
    const w = editor(files);
    await w.fails("ambiguous_match", "ast_edit", { action: "remove", path: "two.py", symbol: "f" });
    await w.fails("parse_error", "ast_edit", { action: "remove", path: "open.js", symbol: "f" });
    await w.fails("unsupported", "ast_edit", { action: "remove", path: "list.js", symbol: "a" });
    await w.fails("unsupported", "ast_edit", { action: "rename", path: "two.py", symbol: "A", new_name: "C" });
    await w.fails("invalid_arguments", "ast_edit", { action: "replace", path: "two.py", symbol: "A" });
    for (const [path, text] of Object.entries(files)) expect(w.read(path)).toBe(text);
    await w.ok("ast_edit", { action: "replace", path: "two.py", symbol: "f", line: 4, code: "def g(self): pass" });
    expect(w.read("two.py")).toMatch(/def f[\s\S]*def g/);
  });
});
