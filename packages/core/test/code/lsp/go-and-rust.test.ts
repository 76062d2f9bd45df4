import { describe, expect, it } from "vitest";
import { missing, scratch } from "../../../../../test/support/workspace.ts";
import { errorsOf } from "../support.ts";
import { placesOf, SLOW, served } from "./support.ts";

const GO = {
  "go.mod": "module example.com/shop\n\ngo 1.21\n",
  "price/price.go": `package price

type Priced interface{ Price() int }

type Item struct{}

// Price is in cents.
func (i *Item) Price() int { return Tax(1) }

func Tax(amount int) int { return amount / 5 }
`,
  "price/old.go": "//go:build ignore\n\npackage price\n",
  "cart/cart.go": `package cart

import "example.com/shop/price"

type Gift struct{}

func (Gift) Price() int { return 0 }

func Total(p price.Priced) int { return price.Tax(p.Price()) }
`,
  "app/go.mod": "module app\n\ngo 1.21\n\nrequire example.com/shop v0.0.0\n\nreplace example.com/shop => ../\n",
  "app/main.go": 'package main\n\nimport "example.com/shop/price"\n\nfunc main() { price.Tax(2) }\n',
};

describe.skipIf(missing("gopls"))("Go", SLOW, () => {
  it("reports broken callers, in other packages and modules too", async () => {
    const { swap, put, ok, listing } = served(GO);
    const before = listing();
    expect(errorsOf(await swap("price/price.go", "amount int", "amount, rate int"))).toEqual([
      "app/main.go:5 WrongArgCount",
      "cart/cart.go:9 WrongArgCount",
      "price/price.go:8 WrongArgCount",
    ]);
    expect((await ok("undo", {})).data).toMatchObject({ check: "passed", check_level: "types" });
    expect(listing()).toEqual(before);
    expect(errorsOf(await put("cart/more.go", "package cart\n\nvar x = y\n"))).toEqual([
      "cart/more.go:3 UndeclaredName",
    ]);
    const ignored = await swap("price/old.go", "package price\n", "package price\n\nvar x = y\n");
    expect(ignored.data.check).not.toBe("passed");
  });

  it("checks a caller for another platform, and passes none whose build tag is off", async () => {
    const { swap } = served({
      "go.mod": "module m\n\ngo 1.21\n",
      "a/a.go":
        "package a\n\nfunc Open(\n\tname string,\n) int {\n\treturn 1\n}\n\ntype Size struct {\n\tWidth int\n}\n",
      "a/a_windows.go": 'package a\n\nvar old int = ""\n\nvar opened = Open("x")\n',
      "b/b.go": "package b\n",
      "b/slow_test.go": '//go:build slow\n\npackage b\n\nimport "m/a"\n\nvar width = a.Size{}.Width\n',
    });
    expect((await swap("a/a.go", "return 1", "return 2")).data.check).toBe("passed");
    expect((await swap("a/a.go", "Width int", "Width int\n\tDepth int")).data.check).toBe("passed");
    expect(errorsOf(await swap("a/a.go", "name string", "name int"))).toEqual(["a/a_windows.go:5 IncompatibleAssign"]);
    expect((await swap("a/a.go", "Width", "Breadth")).data).toMatchObject({
      check: "incomplete",
      check_note: "b/slow_test.go was not checked: its build constraints are off.",
    });
  });

  it("passes no switched-off user of a field or method, however it came by the value", async () => {
    const { swap } = served({
      "go.mod": "module m\n\ngo 1.21\n",
      "a/a.go":
        "package a\n\ntype Box struct {\n\twidth int\n}\n\ntype Bag struct {\n\twidth int\n}\n\nfunc (Box) Open() {}\n\nvar (\n\tone = 1\n)\n",
      "a/slow.go": "//go:build slow\n\npackage a\n\nvar two = Box{}.width\n",
      "b/b.go": 'package b\n\nimport "m/a"\n\nvar Shared a.Box\n',
      "b/slow.go": "// +build slow\n\npackage b\n\nfunc use() { Shared.Open() }\n",
    });
    const noteOn = async (from, to) => (await swap("a/a.go", from, to)).data.check_note;
    expect.soft(await noteOn("\twidth int\n", "")).toMatch(/^a.slow.go was not checked/);
    expect.soft(await noteOn("Open()", "Open(int)")).toMatch(/^b.slow.go was not checked/);
    expect.soft(await noteOn("one = 1", "one = 1\n\ttwo = 2")).toMatch(/^a.slow.go was not checked/);
  });

  it("keeps the build tags that `go env -w` has saved, and finds an import that go.mod lacks", async () => {
    const saved = scratch({ env: "GOFLAGS=-tags=slow\n" });
    const { swap } = served(
      {
        "go.mod": "module m\n\ngo 1.21\n",
        "a.go": "package m\n\nfunc open() {}\n",
        "slow.go": "//go:build slow\n\npackage m\n\nfunc use() { open() }\n",
      },
      { env: { ...process.env, GOENV: `${saved}/env` } },
    );
    expect(errorsOf(await swap("a.go", "open()", "open(n int)"))).toEqual(["slow.go:5 WrongArgCount"]);
    expect(errorsOf(await swap("a.go", "func", 'import _ "example.com/absent"\n\nfunc'))).toContain(
      "a.go:3 BrokenImport",
    );
  });

  it("finds and renames a method with its interface and the other implementations", async () => {
    const { symbols, rename, read } = served(GO);
    expect(placesOf((await symbols("references", undefined, "price.Tax")).references)).toEqual([
      "app/main.go:5",
      "cart/cart.go:9",
      "price/price.go:8",
      "price/price.go:10",
    ]);
    expect((await symbols("implementations", "price/price.go", "Priced")).symbols.map(({ name }) => name)).toEqual([
      "Gift",
      "Item",
    ]);
    expect(await symbols("type", "price/price.go", "(*Item).Price")).toEqual({
      signature: "func (i *Item) Price() int",
      documentation: "Price is in cents.",
    });
    expect((await rename("price/price.go", "Tax", "Item")).error.code).toBe("conflict");
    expect((await rename("price/price.go", "Tax", "tax")).success).toBe(false);
    const { data, text } = await rename("price/price.go", "(*Item).Price", "Cost");
    expect(data.check, text).toBe("passed");
    expect(read("cart/cart.go")).toBe(GO["cart/cart.go"].replaceAll("Price(", "Cost("));
  });

  it("renames each platform's variant of a function, and no method that the standard library looks for", async () => {
    const { rename, read } = served({
      "go.mod": "module m\n\ngo 1.21\n",
      "a.go": `package m

type Fault struct{}

func (Fault) Error() string { return open() }
func (Fault) Unwrap() error { return nil }
func (Fault) Title() string { return "" }
`,
      "open_other.go": '//go:build !plan9\n\npackage m\n\nfunc open() string { return "" }\n',
      "open_custom.go": '//go:build plan9 && custom\n\npackage m\n\nfunc open() string { return "" }\n',
    });
    await rename("open_other.go", "open", "start");
    expect(read("open_custom.go")).toContain("func start()");
    expect((await rename("a.go", "Fault.Unwrap", "Cause")).error?.code).toBe("unsupported");
    expect((await rename("a.go", "Fault.Title", "Heading")).text).toContain("Nothing in the project calls Fault.Title");
  });
});

const RUST = {
  "Cargo.toml": '[workspace]\nmembers = ["shop", "app"]\nresolver = "2"\n',
  "shop/Cargo.toml": '[package]\nname = "shop"\nversion = "0.1.0"\nedition = "2021"\n',
  "shop/src/lib.rs": `#![doc = include_str!("../README.md")]
pub trait Priced {
    fn price(&self) -> u8;
}
pub struct Item;
impl Priced for Item {
    fn price(&self) -> u8 { tax(1) }
}
/// The tax on an amount.
pub fn tax(amount: u8) -> u8 { amount / 5 }
pub fn show(_text: &String) {}
`,
  "shop/README.md": "Call `price`.\n",
  "app/Cargo.toml":
    '[package]\nname = "app"\nversion = "0.1.0"\nedition = "2021"\n[dependencies]\nshop = { path = "../shop" }\n',
  "app/src/main.rs": `use shop::Priced;
fn main() {
    let text = String::new();
    shop::show(&text);
    shop::show(&text);
    shop::tax(shop::Item.price());
}
`,
};

describe.skipIf(missing("cargo"))("Rust", SLOW, () => {
  it("reports broken callers and borrow errors, and leaves no target or lock file", async () => {
    const { swap, put, ok, listing } = served(RUST);
    const before = listing();
    expect(errorsOf(await swap("shop/src/lib.rs", "_text: &String", "_text: &String, _more: u8"))).toEqual([
      "app/src/main.rs:4 E0061",
      "app/src/main.rs:5 E0061",
    ]);
    expect((await ok("undo", {})).data).toMatchObject({ check: "passed", check_level: "types" });
    expect(errorsOf(await swap("app/src/main.rs", "shop::show(&text)", "drop(text)"))).toEqual([
      "app/src/main.rs:5 E0382",
    ]);
    expect(listing()).toEqual(before);

    const behindOldError = await swap("app/src/main.rs", "fn main", "\nfn main");
    expect(behindOldError.data).toMatchObject({ check: "incomplete", diagnostics: [] });
    await swap("app/src/main.rs", "drop(text)", "");
    expect((await put("app/src/loose.rs", "fn f() { undefined() }\n")).data.check_note).toContain("no `mod` names it");
    const when = (condition, body) => `#[cfg(${condition})]\nfn f<A, B>() { let _ = '}'; ${body} }\nfn main() {}\n`;
    expect((await put("app/src/main.rs", when("any()", ""))).data.check_note).toContain("cfg(any()) on line 1 is off");
    expect((await put("app/src/main.rs", when("any()", "undefined()"))).data.check).toBe("incomplete");
    expect((await put("app/src/main.rs", when("all()", ""))).data.check).toBe("passed");
  });

  it.skipIf(missing("rust-analyzer") || !process.env.RUST_SRC_PATH)("finds and renames across crates", async () => {
    const { symbols, rename, read, write, listing } = served(RUST);
    const before = listing();
    expect((await symbols("type", "app/src/main.rs", "tax")).documentation).toBe("The tax on an amount.");
    write({ "app/src/main.rs": `\n${RUST["app/src/main.rs"]}` });
    expect(placesOf((await symbols("references", "shop/src/lib.rs", "tax")).references)).toEqual([
      "app/src/main.rs:7",
      "shop/src/lib.rs:7",
      "shop/src/lib.rs:10",
    ]);
    expect((await rename("shop/src/lib.rs", "tax", "show")).error.code).toBe("conflict");
    const { data, text } = await rename("shop/src/lib.rs", "<Item as Priced>::price", "cost");
    expect(data.check, text).toBe("passed");
    expect(read("app/src/main.rs")).toContain("Item.cost()");
    expect(placesOf(data.leftovers)).toEqual(["shop/README.md:1"]);
    expect(listing()).toEqual(before);
  });
});
