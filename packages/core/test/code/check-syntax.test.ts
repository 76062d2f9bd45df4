import { describe, expect, it } from "vitest";
import { missing } from "../../../../test/support/workspace.js";
import { EACH_SAMPLE } from "./samples.ts";
import { checked, errorsOf } from "./support.ts";

const syntax = (files = {}) => checked(files, { check: "syntax" });

describe("the syntax check after an edit", () => {
  it("passes sound code and fails broken code in every language, with LF or CRLF", async () => {
    const w = syntax();
    for (const { path, text } of EACH_SAMPLE) {
      expect((await w.put(path, text.trimEnd())).data.check, path).toBe("passed");
      if (!path.endsWith(".sh"))
        expect((await w.put(`crlf/${path}`, text.replaceAll("\n", "\r\n"))).data.check, path).toBe("passed");
      expect((await w.swap(path, "return 1", "return (1")).data.check, path).toBe("failed");
    }
  });

  it("finds the Python mistakes that the grammar lets through", async () => {
    const w = syntax();
    const mistakes = {
      "def f():\nreturn 1\n": 1,
      "def f():\n    a = 1\n      b = 2\n": 3,
      "def f():\n    a = 1\n  b = 2\n": 3,
      "if a:\n  b\n else:\n  c\n": 3,
      "x = 1\ntry:\n  a\nb = 1\n": 2,
    };
    for (const [index, [text, line]] of Object.entries(mistakes).entries()) {
      expect(errorsOf(await w.put(`${index}.py`, text))).toEqual([`${index}.py:${line} syntax`]);
    }
  });

  it("neither blames an edit for an old syntax error nor passes the file", async () => {
    const w = syntax({ "a.py": "x = 1\ndef f(:\n  pass\n" });
    const result = await w.swap("a.py", /^/, "y = 2\n");
    expect(result.data).toMatchObject({ check: "incomplete", diagnostics: [] });
    expect(result.text).toContain("a.py:3 did not parse before");
  });

  it("does not call a C macro or a YAML template an error", async () => {
    const w = syntax();
    const macro = await w.put(
      "a.c",
      "void f(void) {\n  LIST_EACH(item, list) {\n    g(item);\n  }\n  ONCE(int) x = 1 ONCE;\n}\n",
    );
    expect(macro.data).toMatchObject({ check: "incomplete", diagnostics: [] });
    expect((await w.put("chart.yaml", "{{- if .Values.on }}\na: 1\n{{- end }}\n")).data.check).toBe("incomplete");
  });

  it("is sure of a lost bracket or semicolon in C, macros or not", async () => {
    const text = '#include "a.h"\nint f(int a) {\n  g(a);\n  return a;\n}\nlocal unsigned int h(void);\n';
    const w = syntax();
    expect((await w.put("a.c", text)).data.diagnostics).toEqual([]);
    expect((await w.put("b.c", text.replace("}", ""))).data.check).toBe("failed");
    expect(errorsOf(await w.put("c.c", text.replace("g(a);", "g(a)")))).toEqual(["c.c:3 syntax"]);
  });

  it("passes an edit that is away from the macros in a C file, and doubts one among them", async () => {
    const text = '#include "a.h"\nlocal int h(void);\n\nint f(int a) {\n  g(a);\n  return a;\n}\n';
    const w = syntax({ "a.c": text, "b.c": text });
    expect((await w.swap("a.c", "return a", "return a + 1")).data.check).toBe("passed");
    expect((await w.swap("a.c", "a + 1", "a + * / 1")).data.check).not.toBe("passed");
    const near = await w.swap("b.c", "h(void)", "h(int)");
    expect(near.data.check).toBe("incomplete");
    expect(near.text).not.toContain("code_verify");
  });

  it.skipIf(missing("bash"))("lets Bash judge a script that the grammar refuses, and does not run it", async () => {
    const w = syntax();
    const script = `touch ${w.at("ran")}\nx=$((10#$y))\nexec {fd}<>f\nif true; then\n  echo a\nfi\n`;
    expect((await w.put("a.sh", script)).data.check).toBe("passed");
    expect(errorsOf(await w.swap("a.sh", "\nfi", "\ndone"))).toEqual(["a.sh:6 syntax"]);
    expect((await w.swap("a.sh", /^/, "\n")).data.check).toBe("incomplete");
    expect(w.exists("ran")).toBe(false);
  });

  it.each([
    ["a.py", "def f[T = int](x: T):\n    pass\n\nlast = (1)\n"],
    ["a.rs", 'unsafe extern "C" {\n    pub safe fn g();\n}\nconst LAST: u8 = (1);\n'],
    ["a.go", "package a\n\nvar p = new(42)\n\nvar last = (1)\n"],
    ["a.cs", "class A {\n#if X\nvoid F() {\n#else\nvoid F(int a) {\n#endif\n}\nint last = (1);\n}\n"],
  ])("does not call syntax that the grammar lacks an error, in %s", async (path, text) => {
    const w = syntax();
    expect((await w.put(path, text)).data.diagnostics).toEqual([]);
    expect((await w.swap(path, "(1)", "(1")).data.check).not.toBe("passed");
  });

  it("takes comments in JSON only where they belong, or were already", async () => {
    const commented = '{\n  // why\n  "a": 1,\n}\n';
    const w = syntax({ "own.json": '// ours\n{"a": 1}' });
    for (const path of ["tsconfig.base.json", ".vscode/settings.json", "a.jsonc", "own.json"]) {
      expect((await w.put(path, commented)).data.check, path).toBe("passed");
    }
    expect(errorsOf(await w.put("package.json", commented))).toEqual(["package.json:2 syntax"]);
    expect(errorsOf(await w.put("b.json", '{\n"a": 1,\n}'))).toEqual(["b.json:3 syntax"]);
    expect((await w.put("deep.json", "[".repeat(200_000))).data.check).not.toBe("passed");
  });

  it("takes YAML's tags and documents, and finds bad indentation and repeated keys", async () => {
    const w = syntax();
    expect((await w.put("a.yml", "a: !Ref b\n---\nc: &x [1]\nd: *x\n")).data.check).toBe("passed");
    expect((await w.put("b.yml", "a:\n  b: 1\n c: 2\n")).data.check).toBe("failed");
    expect(errorsOf(await w.put("c.yaml", "a: 1\na: 2\n"))).toEqual(["c.yaml:2 syntax"]);
  });
});
