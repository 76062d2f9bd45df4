import path from "node:path";
import { createRegistry } from "devtools-kit";
import { afterEach, expect, it, vi } from "vitest";
import { cli } from "../../../../test/support/cli";
import { git, scratch, workspace } from "../../../../test/support/workspace";

afterEach(() => vi.unstubAllEnvs());

const settingsFile = (content) => path.join(scratch({ "settings.json": content }), "settings.json");

it("lets flags beat variables, and variables the file, while rules add up", async () => {
  const config = settingsFile('{"mode": "ask", "max_output": 1000, "max_wait": 1, "permissions": {"deny": ["Bash"]}}');
  const env = { DEVTOOLS_MAX_OUTPUT: "2000", DEVTOOLS_MAX_WAIT: "2" };
  const { data } = (
    await cli(scratch(), ["system_info", "--json", "--config", config, "--max-wait", "3", "--allow", "Delete"], { env })
  ).result;
  expect(data).toMatchObject({ mode: "ask", settings: { max_output: 2000, max_wait: 3 } });
  expect(data.rules).toEqual([
    { decision: "allow", rule: "Delete", origin: "--allow" },
    { decision: "deny", rule: "Bash", origin: config },
  ]);
});

it.each([
  ["a BOM and CRLF", Buffer.from('\ufeff{\r\n  "mode": "ask"\r\n}\r\n')],
  ["UTF-16", Buffer.from('\ufeff{"mode": "ask"}', "utf16le")],
  ["comments", '{\n  // careful\n  "mode": "ask"\n}'],
])("reads a settings file with %s", (_, content) => {
  expect(workspace({}, { config: settingsFile(content) }).registry.settings.mode).toBe("ask");
});

it.each([
  ['{\n  "mode": "ask",\n}', /settings\.json:3:1: not valid JSON/],
  ['{"permissions": {"deny": ["Read(a"]}}', /settings\.json: the deny rule "Read\(a" is malformed/],
  ['{"permissions": {"deny": ["Reed(a)"]}}', /names no kind of rule.*Did you mean Read/s],
  ['{"permissions": {"deny": ["WebFetch(example.com)"]}}', /must name a host/],
  ['{"permissions": {"deny": ["shel_exec"]}}', /settings\.json: there is no tool shel_exec.*Did you mean shell_exec/s],
  ['{"permissions": {"denied": ["Bash"]}}', /permissions takes/],
  ['{"permisions": {}}', /no setting "permisions".*Did you mean permissions/s],
  ['{"mode": "yolo"}', /mode takes one of read-only, ask, workspace, full/],
  ['{"tools": ["gti"]}', /no tool gti/],
])("refuses to start on %s, naming the place", async (content, wording) => {
  const { code, stdout, stderr } = await cli(scratch(), ["mcp", "--config", settingsFile(content)]);
  expect({ code, stdout }).toEqual({ code: 2, stdout: "" });
  expect(stderr).toMatch(wording);
});

it("names a broken variable, a missing root and a missing settings file", () => {
  expect(() => createRegistry({ roots: [path.join(scratch(), "gone")] })).toThrow(/gone" is not a folder/);
  expect(() => createRegistry({ config: path.join(scratch(), "gone.json") })).toThrow(/gone.json does not exist/);
  vi.stubEnv("DEVTOOLS_MAX_OUTPUT", "lots");
  expect(() => createRegistry()).toThrow(/DEVTOOLS_MAX_OUTPUT: max_output takes/);
});

it("shows no secret in system_info", async () => {
  const options = {
    model_key: "hunter2",
    search_url: "https://me:hunter2@example.com/?key=hunter2",
    env: { TOKEN: "hunter2" },
  };
  const result = await workspace({}, options).ok("system_info");
  expect(result.data.settings).toMatchObject({
    model_key: "(set)",
    search_url: "https://example.com/",
    env: ["TOKEN"],
  });
  expect(JSON.stringify(result)).not.toContain("hunter2");
});

it("gives a tool's guide through system_info", async () => {
  expect((await workspace().ok("system_info", { tool: "file_read" })).text).toMatch(/Arguments:.*Data:.*Example:/s);
});

it("takes the git work tree for the root, and the current directory for relative paths", async () => {
  const root = scratch({ "src/a.txt": "inner", "top.txt": "top" });
  git(root, "init");
  const run = async (...args) => (await cli(path.join(root, "src"), [...args, "--json"])).result.data;
  expect((await run("system_info")).roots).toEqual([root]);
  expect((await run("file_read", "a.txt")).content).toBe("inner");
  expect((await run("file_read", "../top.txt")).content).toBe("top");
});

it("takes the home folder for a root only when it is named", async () => {
  const home = scratch({ "a.txt": "a" });
  const refused = await cli(home, ["file_read", "a.txt"], { env: { HOME: home } });
  expect(refused).toMatchObject({ code: 3, stderr: expect.stringContaining("--root") });
  expect((await cli(home, ["file_read", "~/a.txt", "--root", "~"], { env: { HOME: home } })).code).toBe(0);
});

it.each([
  ["a rule", { permissions: { deny: ["file_wrte"] } }],
  ["tools", { tools: ["files", "file_wrte"] }],
])("runs nothing for a library caller who misspells a tool's name in %s", async (_, options) => {
  const { registry, exists } = workspace({}, options);
  const { error } = await registry.call("file_write", { path: "a.txt", content: "a" });
  expect(error).toMatchObject({ code: "invalid_arguments", hint: expect.stringContaining("Did you mean file_write?") });
  expect(exists("a.txt")).toBe(false);
  expect(() => registry.list()).toThrow("file_wrte");
});

it("checks the names in a session's own rules, and knows the tools that were registered", async () => {
  const { registry } = workspace({}, { permissions: { deny: ["own_tool"] } });
  registry.register({ definition: { name: "own_tool", description: "", parameters: {} }, execute: () => "ran" });
  expect((await registry.call("own_tool")).error.code).toBe("denied");
  const session = registry.session({ permissions: { deny: ["shel_exec"] } });
  expect((await session.call("list_dir")).error.message).toContain("shel_exec");
});

it("goes on reading where the state folder cannot be reached", async () => {
  const { ok } = workspace({ "a.txt": "hello" }, { home: path.join(scratch({ file: "" }), "file/state") });
  expect((await ok("file_read", { path: "a.txt" })).data.content).toBe("hello");
});
