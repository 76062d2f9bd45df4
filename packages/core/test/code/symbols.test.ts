import { describe, expect, it } from "vitest";
import { workspace } from "../../../../test/support/workspace.ts";
import { EACH_SAMPLE, SAMPLE_FILES } from "./samples.ts";
import { tsconfig } from "./support.ts";

const SHOP = {
  "tsconfig.json": tsconfig({}, { include: ["src"] }),
  "src/cart.ts":
    "export class Cart {\n  total() { return 1; }\n}\nexport class Order {\n  total() { return 2; }\n}\nexport function make(a: 1): Cart;\nexport function make(a: 2): Cart;\nexport function make(a: number) {\n  const inner = a;\n  return new Cart();\n}\n",
  "src/index.ts": 'export { make as build, Order } from "./cart";\n',
  "src/use.ts": 'import { build, Order } from "./index";\nbuild(1).total(); // total\nnew Order().total();\n',
  "test/cart.ts": 'import { Cart } from "../src/cart";\nnew Cart().total();\n',
};
const places = (list) => list.map(({ path, line }) => `${path}:${line}`);

describe("code_symbols", () => {
  it("gives the outline, source and references of a member in every language", async () => {
    const w = workspace(SAMPLE_FILES);
    for (const { path, symbol } of EACH_SAMPLE) {
      const ask = async (action) => (await w.ok("code_symbols", { action, path, symbol })).data;
      expect(
        (await ask("outline")).symbols.map(({ name }) => name),
        path,
      ).toEqual(expect.arrayContaining(["total", "show"]));
      const { source } = await ask("source");
      expect(source, path).toMatch(/^\s*\S+ Adds up\.[\s\S]*return 1;?(\s+(\}|end))?$/);
      const { references, exact } = await ask("references");
      expect(
        references.filter((each) => each.path === path),
        path,
      ).toHaveLength(2);
      expect(exact).toBe(/\.[jt]s$/.test(path));
    }
  });

  it("draws a short outline, with overloads as one and no locals", async () => {
    const { text } = await workspace(SHOP).ok("code_symbols", { action: "outline", path: "src/cart.ts" });
    expect(text).toBe(
      "1-3 export class Cart\n  2 total()\n4-6 export class Order\n  5 total()\n7-12 export function make(a: 1): Cart",
    );
  });

  it("follows a name through aliases, and tells equal names apart, also outside the tsconfig", async () => {
    const w = workspace(SHOP);
    const ask = async (args) => (await w.ok("code_symbols", args)).data;
    expect(places((await ask({ action: "definition", path: "src/use.ts", symbol: "build" })).symbols)).toEqual([
      "src/cart.ts:7",
    ]);
    expect(places((await ask({ action: "definition", path: "src/use.ts", symbol: "total", line: 3 })).symbols)).toEqual(
      ["src/cart.ts:5"],
    );
    expect(places((await ask({ action: "definition", symbol: "total" })).symbols)).toEqual([
      "src/cart.ts:2",
      "src/cart.ts:5",
    ]);
    expect(places((await ask({ action: "references", symbol: "Cart.total" })).references)).toEqual([
      "src/cart.ts:2",
      "src/use.ts:2",
      "test/cart.ts:2",
    ]);
    expect((await ask({ action: "source", path: "src/cart.ts", line: 10 })).source).toMatch(
      /^export function make\(a: 1\)/,
    );
  });

  it("says that references are by name, and skips comments, strings and longer names", async () => {
    const w = workspace({
      "a.py": "def run(): pass\n",
      "b.py": '# run\nx = "run"\nrunner = 1\nrun()\n',
      "c.go": "package c\nfunc run() {}\n",
    });
    const { data, text } = await w.ok("code_symbols", { action: "references", path: "a.py", symbol: "run" });
    expect(places(data.references)).toEqual(["a.py:1", "b.py:4"]);
    expect(text).toContain("matched by name");
  });

  it("lists the candidates of an ambiguous name, and says what else is wrong", async () => {
    const w = workspace({ ...SHOP, "a.md": "# a\n", "bad.py": "def ok(): pass\ndef f(:\n" });
    for (const action of ["source", "references"]) {
      const { text } = await w.fails("ambiguous_match", "code_symbols", {
        action,
        path: "src/cart.ts",
        symbol: "total",
      });
      expect(text).toMatch(/src\/cart.ts:2 .*\nsrc\/cart.ts:5 /);
    }
    const slip = await w.fails("not_found", "code_symbols", { action: "source", path: "src/cart.ts", symbol: "Ordr" });
    expect(slip.error.hint).toContain("Order");
    await w.fails("not_found", "code_symbols", { action: "outline", path: "src/carts.ts" });
    await w.fails("unsupported", "code_symbols", { action: "outline", path: "a.md" });
    await w.fails("invalid_arguments", "code_symbols", { action: "references" });
    expect((await w.ok("code_symbols", { action: "outline", path: "bad.py" })).warnings[0]).toContain("does not parse");
  });

  it("shows nothing of a file that may not be read", async () => {
    const w = workspace(
      {
        "tsconfig.json": tsconfig(),
        "open.ts": 'import { KEY } from "./vault";\nexport const shared = KEY;\n',
        "vault.ts": 'import { shared } from "./open";\nexport const KEY: string = "hunter2" + shared;\n',
      },
      { permissions: { deny: ["Read(vault.ts)"] } },
    );
    const results = [
      await w.ok("code_symbols", { action: "references", path: "open.ts", symbol: "shared" }),
      await w.ok("code_symbols", { action: "definition", path: "open.ts", symbol: "KEY" }),
      await w.ok("view_repo_map", { symbols: true }),
      await w.fails("denied", "code_symbols", { action: "source", path: "open.ts", symbol: "KEY" }),
      await w.fails("denied", "ast_edit", { action: "rename", path: "open.ts", symbol: "shared", new_name: "next" }),
    ];
    expect(JSON.stringify(results)).not.toContain("hunter2");
    expect(results[0].warnings[0]).toContain("2 references");
  });
});

describe("view_repo_map with symbols", () => {
  it("puts the most used definitions first, as signatures, within the budget", async () => {
    const users = Array.from({ length: 60 }, (_, n) => [
      `use${n}.py`,
      `def own_function_${n}(a, b):\n    return popular(${n < 2 ? "rare()" : ""})\n`,
    ]);
    const files = { "lib.py": "def rare(): pass\n\ndef popular(x=1):\n    return x\n", ...Object.fromEntries(users) };
    const { data, text } = await workspace(files, { max_output: 1500 }).ok("view_repo_map", { symbols: true });
    expect(data.symbols.slice(0, 2).map(({ name }) => name)).toEqual(["popular", "rare"]);
    expect(text).toContain("lib.py\n  1 def rare()\n  3 def popular(x=1)\n");
    expect(text.endsWith(data.signatures)).toBe(true);
    expect(text.length).toBeLessThanOrEqual(1500);
  });
});
