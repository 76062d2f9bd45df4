import { execFileSync } from "node:child_process";
import { chmodSync, symlinkSync } from "node:fs";
import path from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { notLinux, notPosix } from "../../../../../test/support/systems.js";
import { PROJECT, scratch, workspace } from "../../../../../test/support/workspace.js";

const replace = { path: ".", search_string: "pin", replace_string: "peg" };
const filler = "// filler\n".repeat(9000);

it.each([
  ["at its start", 'const separator = "\0";\nuse(pin);\n'],
  ["far before the match", `${filler}"\0"\n${filler}use(pin);\n`],
  ["far behind the match", `use(pin);\n${filler}"\0"\nuse(pin);\n`],
])("searches and changes a source file with a NUL %s", async (_, source) => {
  const w = workspace({ "a.js": source, "b.js": 'const other = "\0"; // nothing here\n' }, { embedding_model: "off" });
  const total = source.split("pin").length - 1;
  for (const pattern of ["pin", "p.n", "(?<=\\()pin"]) {
    expect((await w.ok("grep_search", { pattern })).data.matches).toHaveLength(total);
    expect((await w.ok("grep_search", { pattern, output: "files" })).text).toBe("a.js");
    expect((await w.ok("grep_search", { pattern, output: "count" })).data.total).toBe(total);
  }
  expect((await w.ok("codebase_search", { query: "pin" })).data.results[0].path).toBe("a.js");
  await w.ok("search_and_replace", replace);
  expect(w.read("a.js")).toBe(source.replaceAll("pin", "peg"));
});

it("names a damaged text file only if it matches, and a document only if nothing does", async () => {
  const binary = Buffer.from([0x89, 0, 0, 0xff, 1]);
  const w = workspace({ a: "pin other\n", "crash.out": `${"\0".repeat(99)}pin\n`, "a.png": binary, "a.docx": binary });
  expect((await w.ok("grep_search", { pattern: "other" })).warnings).toEqual([]);
  expect((await w.ok("grep_search", { pattern: "pin" })).warnings).toEqual([expect.stringContaining("crash.out")]);
  expect((await w.ok("grep_search", { pattern: "absent" })).warnings).toEqual([expect.stringContaining("a.docx")]);
  expect((await w.ok("search_and_replace", replace)).warnings).toEqual([expect.stringContaining("crash.out")]);
});

it.skipIf(notPosix)("names each withheld file and symlink once a session", async () => {
  const w = workspace({ "a.js": "pin\n", ".env": "A=1\n" }, { embedding_model: "off" });
  symlinkSync(scratch({ b: "pin\n" }), w.at("linked"));
  const warnings = async (session = w.registry) => (await session.call("grep_search", { pattern: "pin" })).warnings;
  expect((await warnings()).join()).toMatch(/\.env.*linked/);
  expect(await warnings()).toEqual([]);
  expect((await w.ok("codebase_search", { query: "pin" })).text).not.toContain(".env");
  w.write({ ".env.local": "B=2\n" });
  expect(await warnings()).toEqual([expect.stringContaining("): .env.local.")]);
  expect(await warnings(w.registry.session())).toHaveLength(2);
  expect((await w.ok("search_and_replace", replace)).warnings.join()).toMatch(/\.env.*linked/);
});

it.skipIf(notLinux).each([
  ["search_and_replace", replace],
  ["codebase_search", { query: "pin" }],
  ["glob_search", { pattern: "*" }],
])("%s names a folder that may not be entered", (tool, args) => {
  const root = scratch({ a: "pin\n", "locked/b": "pin\n" });
  chmodSync(path.join(root, "locked"), 0);
  onTestFinished(() => chmodSync(path.join(root, "locked"), 0o755));
  const script = `
    const { createRegistry } = await import("devtools-kit");
    const registry = createRegistry({ roots: [process.argv[1]], embedding_model: "off" });
    console.log((await registry.call("${tool}", ${JSON.stringify(args)})).text);`;
  // Root enters any folder, unless it gives up the capabilities that let it.
  const asUser = process.getuid() === 0 ? ["setpriv", "--bounding-set=-dac_override,-dac_read_search"] : [];
  const [program, ...rest] = [...asUser, process.execPath, "--input-type=module", "-e", script, root];
  expect(execFileSync(program, rest, { cwd: PROJECT, encoding: "utf8" })).toMatch(/Warning: Skipped.*locked/);
});
