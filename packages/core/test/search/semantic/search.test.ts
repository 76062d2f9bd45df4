import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { connect, textOf } from "../../../../../test/support/doors.js";
import { rxjsCopy, scratch } from "../../../../../test/support/workspace.js";
import { indexed, SHOP } from "./support.js";

const functionOf = (name, body) => `function ${name}() {\n${`  ${body}();\n`.repeat(80)}}\n`;

describe("codebase_search by full text", () => {
  it("gives the passage, its telling lines, and the reason why it is lexical", async () => {
    const { data, text } = await indexed().search("deliver messages");
    expect(data.mode).toBe("lexical");
    expect(data.results).toMatchObject([{ path: "src/mailer.go", start_line: 1, end_line: 4, snippet_line: 3 }]);
    expect(text).toContain("src/mailer.go:1-4\n3 │ // SendEmail delivers a message over SMTP.");
    expect(text).toContain("embeddings are off");
  });

  it.each(["cart total", "cartTotal", "cart_total", "CART-TOTAL", "carttotal", "totals of carts"])(
    "finds a name however it is spelt: %s",
    async (query) => expect((await indexed().paths(query))[0]).toBe("src/cart.ts"),
  );

  it("cuts passages between definitions", async () => {
    const { search } = indexed({ "a.js": functionOf("first", "somethingElse") + functionOf("second", "launchRocket") });
    expect((await search("rocket")).data.results).toMatchObject([{ start_line: 83, end_line: 164 }]);
  });

  it("puts a definition before its uses, and source before tests unless they are asked for", async () => {
    const uses = "cartTotal(a); cartTotal(b); cartTotal(c);\n";
    const { paths } = indexed({ ...SHOP, "src/total.ts": uses, "test/cart.test.ts": uses });
    expect(await paths("cartTotal")).toEqual(["src/cart.ts", "src/total.ts", "test/cart.test.ts"]);
    expect((await paths("tests of the cart total"))[0]).toBe("test/cart.test.ts");
  });

  it("finds where an error message is made, although values are filled into it", async () => {
    const { paths } = indexed({ ...SHOP, "src/password.py": "# later: alice, password wrong? again try\n" });
    expect((await paths("ValueError: Wrong password for alice, try again later"))[0]).toBe("src/login.py");
  });

  it("finds the right files of a real library", async () => {
    const { paths } = indexed(rxjsCopy());
    expect((await paths("BehaviorSubject"))[0]).toBe("src/internal/BehaviorSubject.ts");
    expect(await paths("emit only after a silence of some time", { limit: 5 })).toContain(
      "src/internal/operators/debounceTime.ts",
    );
  });

  it("keeps to path and limit", async () => {
    const { paths, fails } = indexed({ "a/x.txt": "apple", "a/y.txt": "apple", "ab/z.txt": "apple" });
    expect(await paths("apple", { limit: 2 })).toHaveLength(2);
    expect(await paths("apple", { path: "a" })).toEqual(["a/x.txt", "a/y.txt"]);
    expect(await paths("apple", { path: "a/y.txt" })).toEqual(["a/y.txt"]);
    expect(await paths("apple", { repo_path: "ab" })).toEqual(["z.txt"]);
    await fails("not_found", "codebase_search", { query: "apple", path: "b" });
  });

  it("says what to do when nothing is found, also in an empty folder", async () => {
    expect((await indexed().search("zebra")).text).toContain("Try other words");
    expect(await indexed({}).paths("zebra")).toEqual([]);
  });

  it("takes quotes, operators and punctuation as text", async () => {
    const { paths, fails } = indexed();
    for (const query of ['"cart', "cart AND", "NOT cart", "NEAR(cart", "title:cart*", "^cart -- ';", "cart\0"]) {
      expect(await paths(query), query).toContain("src/cart.ts");
    }
    await fails("invalid_arguments", "codebase_search", { query: '*"()' });
    const noise = fc.string({ unit: "binary", maxLength: 30 });
    await fc.assert(
      fc.asyncProperty(noise, async (text) => (await paths(`cart ${text}`)).includes("src/cart.ts")),
      {
        numRuns: 40,
      },
    );
  });

  it("finds the same lines however a file is saved", async () => {
    const text = "first\n\nle café est prêt\n";
    const { search } = indexed({
      "crlf.txt": text.replaceAll("\n", "\r\n"),
      "bom.txt": `\uFEFF${text}`,
      "utf16.txt": Buffer.from(`\uFEFF${text}`, "utf16le"),
      "latin1.txt": Buffer.from(text, "latin1"),
      "odd 'name' \"é\".txt": text,
    });
    const { results } = (await search("café")).data;
    expect(results.map(({ snippet, snippet_line }) => [snippet, snippet_line])).toEqual(
      Array(5).fill(["le café est prêt", 3]),
    );
  });

  it("finds words in scripts that have no spaces", async () => {
    expect(await indexed({ ...SHOP, "a.js": "// 计算购物车总价\n" }).paths("购物车")).toEqual(["a.js"]);
  });

  it("skips binary, minified, ignored and huge files, and names the huge", async () => {
    const { paths, search } = indexed({
      ".gitignore": "out/\n",
      "out/a.js": "needle",
      "a.bin": "needle\0\0\x01",
      "a.js": "needle();".repeat(1000),
      "package-lock.json": '{"needle": 1}',
      "huge.txt": "needle\n".repeat(200_000),
      ".hidden/kept.txt": "needle",
    });
    expect((await search("needle")).text).toMatch(/Too large to index: huge\.txt/);
    expect(await paths("needle")).toEqual([".hidden/kept.txt"]);
    expect(await paths("needle", { path: "out" })).toEqual(["out/a.js"]);
    expect(await paths("needle")).toEqual([".hidden/kept.txt"]);
  });

  it("indexes code that is broken or absurdly nested", async () => {
    const deep = `${"function a() {\n".repeat(20_000)}needle();\n${"}\n".repeat(20_000)}`;
    expect((await indexed({ "deep.js": deep, "broken.py": "def ((( needle" }).paths("needle")).sort()).toEqual([
      "broken.py",
      "deep.js",
    ]);
  });

  it("indexes a statement that declares thousands of names", async () => {
    const wide = `var ${Array.from({ length: 10_000 }, (_, n) => `v${n} = 1`).join(",\n")};\n`;
    expect(await indexed({ "wide.js": wide, "use.js": "v9999(v9999);" }).paths("v9999")).toEqual(["wide.js", "use.js"]);
  });

  it("withholds a private key that code has quoted or commented, but not code that only names one", async () => {
    const [header, body] = ["-----BEGIN RSA PRIVATE KEY-----", "MIIEvQIBADANBgkqhkiG9w0B".repeat(2)];
    const { paths } = indexed({
      "Joined.java": `String pem = "${header}\\n" +\n    "${body}\\n";`,
      "list.py": `pem = [\n  "${header}",\n  "${body}",\n]`,
      "comment.sh": `# pem\n# ${header}\n# ${body}\n`,
      "parser.js": `const pem = ["${header}", privateKeyBody];`,
    });
    expect(await paths("pem")).toEqual(["parser.js"]);
  });

  it("prefers a file whose name abbreviates a word of the query", async () => {
    const { paths } = indexed({ "admin.js": "// each request", "auth.js": "// each request" });
    expect(await paths("authenticate each request")).toEqual(["auth.js", "admin.js"]);
  });

  it("gives a name's definition first, whatever else shares its words", async () => {
    const methods = Array.from({ length: 400 }, (_, n) => [`use${n}.py`, "def response(r):\n    return r.response\n"]);
    const { paths } = indexed({
      ...Object.fromEntries(methods),
      "models.py": `class Response:\n${"    field = other\n".repeat(60)}`,
      "SyslogUdpHandler.php": "<?php // syslog handler, syslog handler\nclass SyslogUdpHandler {}",
      "handlers.php": "<?php\nclass SyslogHandler {}",
      "uses.ex": "Plug.Conn.halt(conn)\nPlug.Conn.send(conn)",
      "core.ex": "defmodule Plug.Conn do\nend",
    });
    for (const [name, file] of [
      ["Response", "models.py"],
      ["SyslogHandler", "handlers.php"],
      ["Plug.Conn", "core.ex"],
    ]) {
      expect((await paths(name))[0]).toBe(file);
    }
  });

  it("gives the file that the words name first, and then other files", async () => {
    const passage = `${"// The cookie store keeps a cookie.\n".repeat(50)}\n`;
    const { paths } = indexed({ ...SHOP, "jar.js": passage.repeat(5), "cookie_store/index.js": "// Keeps them." });
    expect((await paths("cookie store")).slice(0, 2)).toEqual(["cookie_store/index.js", "jar.js"]);
  });

  it("finds what code calls by another word, below what has the question's own", async () => {
    const { paths, search } = indexed({
      ...SHOP,
      "a.js": `${"// nothing here\n".repeat(9)}const backoff = 1;`,
      "b.js": "// Try again.",
      "c.js": "const dir = 1;",
    });
    expect(await paths("try again", { path: "a.js" })).toEqual(["a.js"]);
    expect((await paths("try again"))[0]).toBe("b.js");
    expect((await search("try again", { path: "a.js" })).data.results[0].snippet).toContain("backoff");
    expect(await paths("folders")).toEqual(["c.js"]);
    expect(await paths("myFolder")).toEqual([]);
  });

  it("does not take a word for the phrase that it starts", async () => {
    const { paths } = indexed({ "a.js": "// login signin", "b.js": "// log" });
    expect(await paths("where are logs written")).toEqual(["b.js"]);
    expect(await paths("how to log in")).toContain("a.js");
  });

  it("shows the line with the query's own words, not one with related words", async () => {
    const text = `const counter = num + count + total + limit;\n${"\n".repeat(8)}fail("Too many parcels");`;
    expect((await indexed({ "a.js": text }).search("how many parcels")).data.results[0].snippet_line).toBe(10);
  });

  it("puts tests first when they are asked for, however much logic the source has", async () => {
    const logic = `// parcel weight\n${"if (x) return;\n".repeat(40)}`;
    const { paths } = indexed({ "a.js": logic, "a.test.js": logic, "b.test.js": "", "c.test.js": "// other" });
    expect((await paths("fixtures for the parcel weight"))[0]).toBe("a.test.js");
  });

  it("puts code that does something before code that only declares it", async () => {
    const { paths } = indexed({
      "a.d.ts": "// parcel weight\none(x);\ntwo(y);",
      "b.js": "// parcel weight\none(x);\ntwo(y);",
      "c.js": "// parcel weight\nif (x)\nreturn y;",
    });
    expect(await paths("parcel weight")).toEqual(["c.js", "b.js", "a.d.ts"]);
  });

  it("never stores a secret, and says that it was withheld", async () => {
    const key = "-----BEGIN PRIVATE KEY-----\nMIIEvQIBADANBg hunter2\n";
    const { search, database } = indexed({ ".env": "PASSWORD=hunter2", "deploy.yml": key }, { mode: "full" });
    const { data, text } = await search("hunter2");
    expect(data.results).toEqual([]);
    expect(text).toMatch(/withheld.*\.env, deploy\.yml/);
    for (const ending of ["", "-wal"]) expect(readFileSync(database() + ending).includes("hunter2")).toBe(false);
  });

  it("hides from one session what another was allowed to index", async () => {
    const { registry, paths } = indexed();
    expect(await paths("password")).toEqual(["src/login.py"]);
    const strict = registry.session({ permissions: { deny: ["Read(src/login.py)"] } });
    const { data, text } = await strict.call("codebase_search", { query: "password" });
    expect(data.results).toEqual([]);
    expect(text).toMatch(/withheld.*login\.py/);
    expect(await paths("password")).toEqual(["src/login.py"]);
  });

  it("asks before it searches outside the roots", async () => {
    const { fails, ok } = indexed();
    const args = { query: "cart", path: scratch(SHOP) };
    await fails("approval_required", "codebase_search", args);
    const { data } = await ok("codebase_search", args, { approve: () => true });
    expect(data.results[0].path).toBe(`${args.path}/src/cart.ts`);
  });

  it("answers over MCP", async () => {
    const { client } = await connect("stdio", "2025-11-25", ["--root", scratch(SHOP), "--structured"]);
    await client.listTools();
    expect(textOf(await client.callTool({ name: "codebase_search", arguments: { query: "smtp" } }))).toContain(
      "mailer",
    );
  });
});
