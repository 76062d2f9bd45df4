import { spawnSync } from "node:child_process";
import { appendFileSync, mkdirSync, symlinkSync } from "node:fs";
import path from "node:path";
import * as kit from "devtools-kit";
import { build } from "esbuild";
import { describe, expect, it } from "vitest";
import * as z from "zod";
import { PROJECT, scratch, workspace } from "../support/workspace";

const node = (args, cwd = PROJECT) => spawnSync(process.execPath, args, { cwd, encoding: "utf8" });

describe("types", () => {
  it("refuse a wrong tool, argument or field, and take the examples", () => {
    const flags = "--ignoreConfig --noEmit --strict --skipLibCheck --module nodenext --types node".split(" ");
    const files = [
      "test/project/fixtures/typed-calls.ts",
      "examples/writing-tool.ts",
      ".ci/checks/installed/use-types.ts",
    ];
    expect(node(["node_modules/typescript/bin/tsc", ...flags, ...files])).toMatchObject({ stdout: "", status: 0 });
  });

  it("name each built-in tool as it is really called", () => {
    const names = workspace({}, { tools: ["all"] })
      .registry.list()
      .map(({ name }) => name);
    for (const name of names) {
      const Tool = Reflect.get(
        kit,
        name.replace(/(?:^|_)(.)/g, (_, letter) => letter.toUpperCase()),
      );
      expect(new Tool().definition.name).toBe(name);
    }
  });
});

it("calls a defined tool through `tools`, under the gate", async () => {
  const { registry } = workspace({ "a.txt": "a" });
  registry.register(
    kit.defineTool({
      name: "name_of",
      description: "Repeat a path.",
      parameters: z.object({ path: z.string(), times: z.int().default(2) }),
      effects: ({ path }) => [{ kind: "read", path }],
      execute: ({ path, times }) => ({ name: path.repeat(times) }),
      render: ({ name }) => `<${name}>`,
    }),
  );
  const tools = await registry.tools;
  expect(await tools.name_of({ path: "a" })).toMatchObject({ data: { name: "aa" }, text: "<aa>" });
  const { error } = await tools.name_of({ path: ".env" });
  expect(error).toMatchObject({ code: "approval_required", hint: expect.not.stringContaining("devtools") });
  expect((await tools.file_raed({})).error.code).toBe("unknown_tool");
});

it("narrows a session's tools, for its sub-agents too, and never widens them", async () => {
  const { registry } = workspace({ "a.txt": "a" }, { tools: ["files"] });
  const forked = async (_, { fork }) => ({ names: fork().list().length });
  for (const name of ["mine", "other"]) {
    registry.register(kit.defineTool({ name, description: "A tool.", parameters: z.object({}), execute: forked }));
  }
  const session = registry.session({ tools: ["file_read", "shell_exec", "mine"] });
  expect(session.list().map(({ name }) => name)).toEqual(["file_read", "mine"]);
  expect((await session.call("mine")).data.names).toBe(2);
  for (const name of ["file_write", "shell_exec", "other"]) {
    expect((await session.call(name, {})).error.code).toBe("unknown_tool");
  }
  expect(() => registry.session({ tools: ["file_raed"] })).toThrow("no tool file_raed");
  expect(() => registry.session({ profile: "filesystem" })).toThrow("cannot set profile");
  expect(() => registry.session({ home: scratch() })).toThrow("cannot set home");
  expect(() => registry.session({ toolz: [] })).toThrow("no setting");
});

it("runs the writing tool of the examples, whose change keeps the encoding and can be undone", async () => {
  const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");
  const { root, ok, bytes } = workspace({ "names.txt": utf16("Ann\r\nZoë\r\nBob\r\n") });
  const tsx = path.join(PROJECT, "node_modules/tsx/dist/cli.mjs");
  const { stdout, stderr } = node([tsx, path.join(PROJECT, "examples/writing-tool.ts"), "names.txt"], root);
  expect(stdout, stderr).toContain("Sorted 3 lines. modified names.txt");
  expect(bytes("names.txt")).toEqual(utf16("Ann\r\nBob\r\nZoë\r\n"));
  await ok("undo", { change_id: (await ok("file_history")).data.changes[0].change_id });
  expect(bytes("names.txt")).toEqual(utf16("Ann\r\nZoë\r\nBob\r\n"));
});

it("journals a tool that declares its writes and makes them itself, so that a bare undo takes back just that", async () => {
  const { registry, ok, fails, read, exists } = workspace({ "a.txt": "a", "b.txt": "b", ".gitignore": "out\n" });
  registry.register(
    kit.defineTool({
      name: "stamp",
      description: "Append to a file.",
      parameters: z.object({ path: z.string(), crash: z.boolean().optional() }),
      effects: ({ path }) => [{ kind: "write", path }],
      execute({ path: file, crash }, { resolve }) {
        mkdirSync(path.dirname(resolve(file)), { recursive: true });
        appendFileSync(resolve(file), "!");
        if (crash) throw new Error("Halfway.");
        return "Stamped.";
      },
    }),
  );
  await ok("file_write", { path: "a.txt", content: "edited" });
  const { data } = await ok("stamp", { path: "b.txt" });
  expect(data).toMatchObject({ change_id: expect.any(String), files: [{ path: "b.txt", action: "modified" }] });
  await ok("stamp", { path: "out/ignored.txt" });
  await fails("internal", "stamp", { path: "b.txt", crash: true });
  const state = () => [read("a.txt"), read("b.txt"), exists("out")];
  for (const expected of [
    ["edited", "b!", true],
    ["edited", "b!", false],
    ["edited", "b", false],
    ["a", "b", false],
  ]) {
    await ok("undo");
    expect(state()).toEqual(expected);
  }
});

it.each(["esm", "cjs"])("tells an application that bundles it as %s to leave it external", async (format) => {
  const folder = scratch({ "app.js": 'import { createRegistry } from "devtools-kit"; createRegistry();' });
  symlinkSync(path.join(PROJECT, "node_modules"), path.join(folder, "node_modules"));
  const outfile = path.join(folder, format === "esm" ? "out.mjs" : "out.cjs");
  const alias = { "devtools-kit": path.join(PROJECT, "dist/index.js") };
  const options = { bundle: true, platform: "node", logLevel: "silent", format, outfile, alias };
  await build({ entryPoints: [path.join(folder, "app.js")], ...options });
  expect(node([outfile], folder).stderr).toContain("leave the package external");
});
