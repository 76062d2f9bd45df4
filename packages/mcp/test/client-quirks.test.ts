import { expect, it } from "vitest";
import { connect, connected, STATELESS, textOf } from "../../../test/support/doors.js";
import { workspace } from "../../../test/support/workspace.js";

async function start(files, flags = []) {
  const space = workspace(files);
  return { ...space, ...(await connect("stdio", "2025-11-25", ["--root", space.root, ...flags])) };
}

it("takes null, an empty name and missing arguments as absent, but empty text as text", async () => {
  const { call, read } = await start({ "a.txt": "one two\n" });
  for (const args of [{ path: null }, { path: "" }, undefined]) {
    expect(textOf(await call("list_dir", args))).toContain("a.txt");
  }
  await call("file_edit", { path: "a.txt", old_string: " two", new_string: "", expected_hash: "", start_line: 0 });
  expect(read("a.txt")).toBe("one\n");
});

it.each([
  ["stdio", "2025-11-25"],
  ["http", "2025-11-25"],
  ["http", STATELESS],
  ["sse", "2024-11-05"],
])("takes arguments that are null, or JSON text, over %s at revision %s", async (over, revision) => {
  const { call } = await connected(over, revision, { "a.txt": "hello" });
  expect(textOf(await call("list_dir", null))).toContain("a.txt");
  expect(textOf(await call("file_read", '{"path": "a.txt"}'))).toContain("hello");
});

it("refuses an object in place of text, and never parses text that looks like JSON", async () => {
  const { call, read, exists } = await start({});
  expect(textOf(await call("file_write", { path: "a.json", content: { a: 1 } }))).toContain(
    "content takes a string, not an object",
  );
  expect(exists("a.json")).toBe(false);
  await call("file_write", { path: "a.json", content: "[1]", dry_run: "false" });
  expect(read("a.json")).toBe("[1]");
});

const KEYWORDS = ["type", "properties", "required", "items", "enum", "description", "default", "minimum", "maximum"];

function expectPlain(schema, where) {
  expect(KEYWORDS, where).toEqual(expect.arrayContaining(Object.keys(schema)));
  expect(schema.type, where).toBeTypeOf("string");
  for (const value of schema.enum ?? []) expect(value, where).toBeTypeOf("string");
  if (schema.type === "array") expectPlain(schema.items, `${where}[]`);
  for (const [name, field] of Object.entries(schema.properties ?? {})) expectPlain(field, `${where}.${name}`);
}

it.each([
  ["--tools", "all"],
  ["--profile", "mcp-devtools"],
  ["--profile", "jcode"],
])("lists names and schemas that every model vendor takes, with %s %s", async (...flags) => {
  const { client } = await start({}, [...flags, "--structured"]);
  const { tools } = await client.listTools();
  expect(tools.length).toBeGreaterThan(2);
  for (const { name, inputSchema, outputSchema } of tools) {
    expect(`mcp__devtools_kit__${name}`).toMatch(/^[a-z0-9_]{1,59}$/);
    expectPlain(inputSchema, name);
    if (outputSchema) expectPlain(outputSchema, `${name}'s output`);
  }
});

it("keeps each form of a reply under the cap, and names the next page", async () => {
  const files = Object.fromEntries(Array.from({ length: 400 }, (_, n) => [`many/${"x".repeat(60)}${n}.txt`, "pin\n"]));
  const { call } = await start(files, ["--max-output", "10000", "--structured"]);
  for (const [tool, args] of [
    ["list_dir", { path: "many" }],
    ["glob_search", { pattern: "*.txt", limit: 50_000 }],
    ["grep_search", { pattern: "pin", limit: 50_000 }],
  ]) {
    const reply = await call(tool, args);
    expect(textOf(reply).length).toBeLessThanOrEqual(10_000);
    expect(textOf(reply)).toContain(`offset: ${reply.structuredContent.next_offset}`);
  }
  const written = await call("file_write", { path: "big.txt", content: "a line of text\n".repeat(20_000) });
  expect(textOf(written).length).toBeLessThanOrEqual(10_000);
  expect(written.structuredContent.diff.length).toBeLessThanOrEqual(10_000);
  expect(written.structuredContent.diff).toContain("characters cut");
});

it("runs the bundled command's workers", async () => {
  const { call, read } = await start({ "a.txt": "a1\n" });
  await call("search_and_replace", { path: "a.txt", search_string: "\\d", replace_string: "#", regex: true });
  expect(read("a.txt")).toBe("a#\n");
});

it("serves on when a tool drops a promise that fails", async () => {
  const { call } = await start({ "a.txt": "hello" });
  await call("probe_dropped_promise", {});
  expect(textOf(await call("file_read", { path: "a.txt" }))).toContain("hello");
});
