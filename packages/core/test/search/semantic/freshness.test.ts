import { execFileSync } from "node:child_process";
import { readFileSync, renameSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import path from "node:path";
import Database from "libsql";
import { describe, expect, it } from "vitest";
import { started } from "../../../../../test/support/doors.js";
import { git, PROJECT, rxjsCopy, scratch } from "../../../../../test/support/workspace.js";
import { indexed, manyFiles, SHOP } from "./support.js";

const commandOn = ({ root, home }, ...args) =>
  started([...args, "--root", root], { cwd: root, env: { ...process.env, DEVTOOLS_HOME: home } });

describe("the index", () => {
  it("sees files that were edited, added, moved, deleted or ignored", async () => {
    const { paths, write, at } = indexed();
    expect(await paths("smtp")).toEqual(["src/mailer.go"]);
    write({ "src/mailer.go": "// pigeon", "new/a.txt": "smtp" });
    expect(await paths("smtp")).toEqual(["new/a.txt"]);
    renameSync(at("new"), at("moved"));
    expect(await paths("smtp")).toEqual(["moved/a.txt"]);
    write({ ".gitignore": "moved\n" });
    rmSync(at("src/mailer.go"));
    expect(await paths("smtp pigeon")).toEqual([]);
  });

  it("sees an edit that keeps the size and the modification time", async () => {
    const { paths, write, at } = indexed({});
    for (const word of ["apple", "lemon", "mango"]) {
      write({ "a.txt": word });
      utimesSync(at("a.txt"), 1000, 1000);
      expect(await paths(word)).toEqual(["a.txt"]);
    }
  });

  it("follows a checkout, and reads only the files that it changed", async () => {
    const { root, paths, write, ok } = indexed(manyFiles(20));
    git(root, "init", "-qb", "main");
    git(root, "add", ".");
    git(root, "commit", "-qm", "one");
    git(root, "checkout", "-qb", "other");
    write({ "f3.js": "// lemon" });
    git(root, "commit", "-qam", "two");
    expect(await paths("lemon")).toEqual(["f3.js"]);
    git(root, "checkout", "-q", "main");
    const totals = [];
    const onProgress = ({ total }) => total && totals.push(total);
    expect((await ok("codebase_search", { query: "lemon" }, { onProgress })).data.results).toEqual([]);
    expect(totals).toEqual([1]);
  });

  it("is shared: each process sees what another has written", async () => {
    const first = indexed();
    const second = indexed(first.root, { home: first.home });
    await Promise.all([first.paths("cart"), second.paths("cart")]);
    first.write({ "src/cart.ts": "// basket" });
    rmSync(first.at("src/login.py"));
    expect(await first.paths("basket password")).toEqual(["src/cart.ts"]);
    expect(await second.paths("basket password")).toEqual(["src/cart.ts"]);
  });

  it("is built by several processes at once with no file twice", async () => {
    const space = indexed(manyFiles(200));
    const commands = [1, 2, 3].map(() => commandOn(space, "index", "--json"));
    expect(await Promise.all(commands.map(({ exited }) => exited))).toEqual([0, 0, 0]);
    expect(JSON.parse(commands[0].stdout[0]).data).toEqual({ files: 200, embedded: 0, mode: "lexical" });
    expect(await space.paths("word77x")).toEqual(["f77.js"]);
  });

  const DAMAGE = {
    "is no database": (file) => writeFileSync(file, "rubbish ".repeat(1000)),
    "is cut short": (file) => writeFileSync(file, readFileSync(file).subarray(0, statSync(file).size / 2)),
    "has broken pages": (file) => writeFileSync(file, readFileSync(file).fill(0xab, 4096)),
    "is of another version": (file) => new Database(file).exec("PRAGMA user_version = 99; DELETE FROM words"),
  };
  it.each(Object.keys(DAMAGE))("is rebuilt when it %s", async (kind) => {
    const space = indexed();
    expect(await commandOn(space, "index").exited).toBe(0);
    DAMAGE[kind](space.database());
    expect(await space.paths("smtp")).toEqual(["src/mailer.go"]);
  });

  it("is rebuilt when it is removed under a running server", async () => {
    const { paths, database, write } = indexed();
    await paths("smtp");
    rmSync(path.dirname(database()), { recursive: true });
    write({ "b.txt": "smtp" });
    expect(await paths("smtp")).toEqual(["src/mailer.go", "b.txt"]);
  });

  it("keeps finished work when the process is killed", async () => {
    const space = indexed(scratch(manyFiles(2500)));
    const script = `import { createRegistry } from "devtools-kit";
      const onProgress = ({ total }) => total && process.kill(process.pid, "SIGKILL");
      await createRegistry(${JSON.stringify({ roots: [space.root], home: space.home })})
        .call("codebase_search", { query: "x" }, { onProgress });`;
    const run = () => execFileSync(process.execPath, ["--input-type=module", "-e", script], { cwd: PROJECT });
    expect(run).toThrow(expect.objectContaining({ signal: "SIGKILL" }));
    let left = 0;
    const onProgress = ({ total }) => (left ||= total ?? 0);
    await space.ok("codebase_search", { query: "word0x" }, { onProgress });
    expect(left).toBeGreaterThan(0);
    expect(left).toBeLessThan(2500);
    expect(await space.paths("word0x word999x")).toHaveLength(2);
  });

  it("stops when it is cancelled, and goes on at the next call", async () => {
    const { fails, paths } = indexed(rxjsCopy());
    const controller = new AbortController();
    const how = { signal: controller.signal, onProgress: () => controller.abort() };
    await fails("cancelled", "codebase_search", { query: "zip" }, how);
    expect(await paths("zipWith")).toContain("src/internal/operators/zipWith.ts");
  });

  it("is not made of itself when the state folder lies in the workspace", async () => {
    const root = scratch(SHOP);
    const { search } = indexed(root, { home: path.join(root, "state") });
    await search("smtp");
    const { data, text } = await search("codebase search success");
    expect(data.results).toEqual([]);
    expect(text).not.toContain("withheld");
  });
});
