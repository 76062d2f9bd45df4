import path from "node:path";
import { describe, expect, it } from "vitest";
import { missing } from "../../../../../test/support/workspace.ts";
import { errorsOf } from "../support.ts";
import { placesOf, SLOW, served } from "./support.ts";

describe("other servers", SLOW, () => {
  it.skipIf(missing("clangd-19"))("checks and renames C through its header", async () => {
    const { root, write, swap, ok, rename, read, listing } = served({
      "tax.h": "int tax(int amount);\n",
      "tax.c": '#include "tax.h"\nint tax(int amount) { return amount / 5; }\n',
      "main.c": '#include "tax.h"\nint main(void) { return tax(1); }\n',
    });
    const commands = ["tax.c", "main.c"].map((file) => ({ directory: root, file, command: `cc -c ${file}` }));
    write({ "compile_commands.json": JSON.stringify(commands) });
    const before = listing();
    const { data } = await swap("tax.h", "int amount", "int amount, int rate");
    expect(placesOf(data.diagnostics)).toEqual(["main.c:2", "tax.c:2"]);
    expect((await ok("undo", {})).data).toMatchObject({ check: "passed", check_level: "types" });
    const renamed = await rename("tax.c", "tax", "duty");
    expect(renamed.data?.check, renamed.text).toBe("passed");
    expect(read("main.c") + read("tax.h")).toBe(
      '#include "tax.h"\nint main(void) { return duty(1); }\nint duty(int amount);\n',
    );
    expect(listing()).toEqual(before);
  });

  it.skipIf(missing("jdtls"))("checks and renames Java", async () => {
    const { swap, ok, rename, read, listing } = served({
      "src/shop/Tax.java": "package shop;\npublic class Tax {\n  static int on(int amount) { return amount / 5; }\n}\n",
      "src/shop/Cart.java": "package shop;\npublic class Cart {\n  int total() { return Tax.on(1); }\n}\n",
    });
    const before = listing();
    const broken = await swap("src/shop/Tax.java", "int amount", "int amount, int rate");
    expect(placesOf(broken.data.diagnostics), broken.text).toEqual(["src/shop/Cart.java:3"]);
    expect((await ok("undo", {})).data).toMatchObject({ check: "passed", check_level: "types" });
    const renamed = await rename("src/shop/Tax.java", "on(int)", "of");
    expect(renamed.data?.check, renamed.text).toBe("passed");
    expect(read("src/shop/Cart.java")).toContain("Tax.of(1)");
    expect(listing()).toEqual(before);
  });

  it.skipIf(!process.env.TEST_NODE_CHECKERS)("takes another server for a language from the setting", async () => {
    const command = [path.join(process.env.TEST_NODE_CHECKERS, ".bin/pyright-langserver"), "--stdio"];
    const files = { "a.py": "def f(x): ...\n", "b.py": "from a import f\nf(1)\n" };
    const { swap } = served(files, { language_servers: { python: { command } } });
    expect(errorsOf(await swap("a.py", "(x)", "(x, y)"))).toEqual(["b.py:2 reportCallIssue"]);
  });

  it.skipIf(missing("clangd-19"))("serves a language that has no grammar here", async () => {
    const language_servers = { "objective-c": { command: ["clangd-19"], extensions: [".m"] } };
    const { swap, symbols } = served(
      { "a.m": "int one(void) { return 1; }\nint two(void) { return one(); }\n" },
      { language_servers },
    );
    expect((await symbols("outline", "a.m")).symbols.map(({ name }) => name)).toEqual(["one", "two"]);
    expect(placesOf((await symbols("references", "a.m", "one")).references)).toEqual(["a.m:1", "a.m:2"]);
    expect(placesOf((await swap("a.m", "return 1", "return x")).data.diagnostics)).toEqual(["a.m:1"]);
  });
});
