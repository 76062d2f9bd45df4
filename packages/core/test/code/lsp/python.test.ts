import { describe, expect, it } from "vitest";
import { missing } from "../../../../../test/support/workspace.ts";
import { errorsOf } from "../support.ts";
import { placesOf, SLOW, served } from "./support.ts";

const SHOP = {
  "pyproject.toml": '[project]\nname = "shop"\n[tool.ty.src]\nexclude = ["scripts"]\n',
  "shop/__init__.py": 'from .prices import tax as tax\n\n__all__ = ["tax"]\n',
  "shop/prices.py": `def tax(amount: int) -> int:
    """The tax on an amount."""
    return amount // 5


class Item:
    def price(self) -> int:
        return 1

    def label(self) -> str:
        return ""
`,
  "shop/cart.py": `from shop import tax
from shop.prices import Item

OLD: int = "an old error"


class Gift(Item):
    def price(self) -> int:
        return tax(0)


class Stock:
    def price(self) -> int:
        return 2


def total(item: Item, stock: Stock, unknown) -> int:
    stock.price()
    getattr(item, "price")
    unknown.price()
    return item.price()
`,
  "scripts/run.py": "print(1)\n",
};

describe.skipIf(missing("ty"))("Python", SLOW, () => {
  it("reports only new errors, in unopened callers too, and sees changes from outside", async () => {
    const { swap, put, ok, write, listing } = served(SHOP);
    const before = listing();
    const broken = await swap("shop/prices.py", "amount: int", "amount: int, rate: int");
    expect(errorsOf(broken)).toEqual(["shop/cart.py:9 missing-argument"]);
    expect((await ok("undo", {})).data).toMatchObject({ check: "passed", check_level: "types", older_errors: 1 });
    expect(listing()).toEqual(before);

    write({ "shop/new.py": "from shop.prices import Item\nItem().label()\nundefined\n" });
    expect(errorsOf(await swap("shop/prices.py", "def label", "def title"))).toEqual([
      "shop/new.py:2 missing-attribute",
    ]);
    expect(errorsOf(await put("shop/more.py", "x = (1,\n"))).toEqual(["shop/more.py:1 syntax"]);
    const deleted = await ok("file_delete", { path: "shop/prices.py" });
    expect(placesOf(deleted.data.diagnostics)).toContain("shop/cart.py:2");
  });

  it("finds the importers of a file that is deleted before any check", async () => {
    const { ok } = served(SHOP);
    const deleted = await ok("file_delete", { path: "shop/prices.py" });
    expect(placesOf(deleted.data.diagnostics)).toContain("shop/cart.py:2");
  });

  it("answers in a project that had no error at all", async () => {
    const { put } = served({ "a.py": "x = 1\n" });
    expect(placesOf((await put("b.py", "undefined\n")).data.diagnostics)).toEqual(["b.py:1"]);
  });

  it("never passes a file that the server leaves out", async () => {
    const { data } = await served(SHOP).put("scripts/run.py", "print(undefined)\n");
    expect(data.check).not.toBe("passed");
  });

  it("tells equal names apart, and says which uses it cannot", async () => {
    const { symbols } = served(SHOP);
    const { references, unresolved, exact } = await symbols("references", undefined, "Stock.price");
    expect([exact, placesOf(references)]).toEqual([true, ["shop/cart.py:13", "shop/cart.py:18"]]);
    expect(placesOf(unresolved)).toEqual(["shop/cart.py:20"]);
    expect(placesOf((await symbols("implementations", "shop/prices.py", "Item.price")).symbols)).toEqual([
      "shop/cart.py:8",
    ]);
    expect(placesOf((await symbols("definition", "shop/cart.py", "price", { line: 21 })).symbols)).toEqual([
      "shop/prices.py:7",
    ]);
    expect(await symbols("type", "shop/cart.py", "tax")).toEqual({
      signature: "def tax(amount: int) -> int",
      documentation: "The tax on an amount.",
    });
  });

  it("renames overrides and re-exports, and lists what is left", async () => {
    const { rename, read } = served(SHOP);
    const { data, text } = await rename("shop/cart.py", "Gift.price", "cost");
    expect(data.check, text).toBe("passed");
    expect(read("shop/prices.py")).toContain("def cost");
    expect(read("shop/cart.py").match(/\bcost\b/g)).toHaveLength(2);
    expect(placesOf(data.leftovers)).toEqual(["shop/cart.py:20", "shop/cart.py:19"]);
    await rename("shop/prices.py", "tax", "duty");
    expect(read("shop/__init__.py")).toBe('from .prices import duty as duty\n\n__all__ = ["duty"]\n');
  });

  it("renames an attribute wherever a related class sets it, and warns of callers that it cannot see", async () => {
    const text = `from absent import View
class Counter(View):
    limit = 1
    def __init__(self): self.count = 0
    def get(self): return self.count
class Resettable(Counter):
    limit = 2
    def reset(self): self.count, self.total = 0, 0
class Unrelated:
    limit = 3
    def info(self): self.count = 0
`;
    const { rename, read } = served({ "a.py": text });
    expect((await rename("a.py", "Counter.count", "total")).error?.code).toBe("conflict");
    await rename("a.py", "Counter.count", "amount");
    await rename("a.py", "Counter.limit", "most");
    const [related, unrelated] = text.split(/(?=class Unrelated)/);
    expect(read("a.py")).toBe(related.replaceAll(".count", ".amount").replaceAll("limit", "most") + unrelated);
    expect((await rename("a.py", "Counter.get", "fetch")).text).toContain("may override a method of View");
    expect((await rename("a.py", "Unrelated.info", "about")).text).toContain("Nothing in the project calls");
  });

  it("renames a mixin's override, and lists one whose base is chosen at run time", async () => {
    const text = `class Cache:
    def size(self): return 1
    def total(self): return self.size()
class Doubling:
    def size(self): return 2
class Big(Doubling, Cache): ...
class Suite:
    Base = None
    def test(self):
        class Local(self.Base):
            def size(self): return 3
class Shoe:
    def size(self): return 4
`;
    const { rename, read } = served({ "a.py": text });
    const { data } = await rename("a.py", "Cache.size", "weight");
    const [related, others] = text.split(/(?=class Suite)/);
    expect(read("a.py")).toBe(related.replaceAll("size", "weight") + others);
    expect(placesOf(data.leftovers)).toEqual(["a.py:11"]);
  });

  it("claims no pass where an importer is out of the server's reach, and leaves none of its uses unsaid", async () => {
    const USE = "from shop import tax\ntax(1)\n";
    const { swap, rename, read } = served({
      "lib/pyproject.toml": '[project]\nname = "shop"\n',
      "lib/src/shop/__init__.py": "def tax(n: int): ...\n",
      "app/pyproject.toml": '[project]\nname = "app"\ndependencies = ["shop"]\n',
      "app/main.py": USE,
      "jobs/setup.py": "",
      "jobs/nightly.py": USE,
      "rival/setup.py": "",
      "rival/shop.py": "def tax(n: int): ...\n",
      "rival/use.py": USE,
    });
    const { data } = await swap("lib/src/shop/__init__.py", "n: int", "n: int, rate: int");
    expect(data.check).toBe("incomplete");
    expect(data.check_note.match(/\S+\.py/g)).toEqual(["app/main.py", "jobs/nightly.py"]);
    const left = placesOf((await rename("lib/src/shop/__init__.py", "tax", "duty")).data.leftovers);
    for (const file of ["app/main.py", "jobs/nightly.py"])
      expect(read(file).includes("duty(1)") || left.includes(`${file}:2`), file).toBe(true);
    expect(read("rival/use.py")).toBe(USE);
  });

  it("refuses a name that is taken, inherited, captured or reserved", async () => {
    const files = {
      ...SHOP,
      "shop/walk.py": `class Walker:
    def visit(self, kind): return getattr(self, "visit_" + kind)()
    def visit_leaf(self): ...
def _old(): ...
def __getattr__(name): return name in {"old"} and globals()[f"_{name}"]
`,
      "shop/io.py":
        "import io\nclass Sink(io.StringIO):\n    def flush(self) -> None: ...\n@pytest.fixture\ndef sink(): ...\n",
    };
    const { rename, read } = served(files);
    for (const [path, symbol, name, code] of [
      ["shop/prices.py", "tax", "Item", "conflict"],
      ["shop/cart.py", "Gift.price", "label", "conflict"],
      ["shop/prices.py", "tax", "getattr", "conflict"],
      ["shop/prices.py", "tax", "self", "conflict"],
      ["shop/prices.py", "tax", "lambda", "invalid_arguments"],
      ["shop/io.py", "Sink.flush", "drain", "unsupported"],
      ["shop/walk.py", "visit_leaf", "on_leaf", "unsupported"],
      ["shop/walk.py", "_old", "_older", "unsupported"],
      ["shop/io.py", "sink", "drain", "unsupported"],
    ]) {
      expect((await rename(path, symbol, name)).error?.code, name).toBe(code);
    }
    for (const [path, text] of Object.entries(files)) expect(read(path)).toBe(text);
  });

  it("renames in files with a byte order mark, CRLF and wide characters", async () => {
    const { rename, read } = served({
      "a b/lib.py": "\ufeffdef größe() -> int:\r\n    return 1\r\n",
      "a b/use.py": '\ufefffrom lib import größe\r\nprint("😀", größe())\r\n',
    });
    const { success, text } = await rename("a b/lib.py", "größe", "size");
    expect(success, text).toBe(true);
    expect(read("a b/use.py")).toBe('\ufefffrom lib import size\r\nprint("😀", size())\r\n');
  });
});
