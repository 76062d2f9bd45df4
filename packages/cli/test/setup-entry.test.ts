import { chmodSync, cpSync, existsSync, readFileSync, rmSync, statSync } from "node:fs";
import path from "node:path";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { parse } from "smol-toml";
import { expect, it, onTestFinished } from "vitest";
import { cli } from "../../../test/support/cli";
import { git, scratch } from "../../../test/support/workspace";

async function entryFor(name, project, env = {}, ...flags) {
  const { data } = (await cli(project, ["setup", name, "--json", ...flags], { env })).result;
  const servers = Object.values((name === "codex" ? parse : JSON.parse)(data.configuration))[0];
  const [command, ...args] = [servers.devtools.command, servers.devtools.args ?? []].flat();
  return { command, args };
}

/** As a desktop client starts it. The SDK adds HOME, USER and the like. */
async function start(entry, cwd, env = {}) {
  const client = new Client({ name: "test", version: "1" });
  await client.connect(new StdioClientTransport({ ...entry, cwd, env: { PATH: "/usr/bin:/bin", ...env } }));
  onTestFinished(() => client.close());
  return async (name, input) => (await client.callTool({ name, arguments: input })).content[0].text;
}

async function writesIn(entry, cwd, ...folders) {
  await (await start(entry, cwd))("file_write", { path: "made", content: "" });
  return folders.filter((folder) => existsSync(path.join(folder, "made")));
}

it.each(["codex", "cline", "windsurf"])("set up in one project, %s works in the one that is open", async (name) => {
  const [first, second] = [scratch(), scratch()];
  expect(await writesIn(await entryFor(name, first), second, first, second)).toEqual([second]);
});

it("started outside any project, Codex's writes nowhere, and Windsurf's where it was set up", async () => {
  const project = scratch();
  expect(await writesIn(await entryFor("codex", project), "/", project)).toEqual([]);
  expect(await writesIn(await entryFor("windsurf", project), "/", project)).toEqual([project]);
});

it("a committed entry works in a work tree, and a copied one in the copy", async () => {
  const [project, copy, tree] = [scratch(), scratch(), path.join(scratch(), "tree")];
  const entry = await entryFor("opencode", project, {}, "--write");
  expect(JSON.parse(readFileSync(path.join(project, "opencode.json"), "utf8")).mcp.devtools.type).toBe("local");
  cpSync(project, copy, { recursive: true });
  for (const command of ["init -q", "add .", "commit -qm first", `worktree add -q ${tree}`])
    git(project, ...command.split(" "));
  expect(await writesIn(entry, tree, project, tree)).toEqual([tree]);
  expect(await writesIn(entry, copy, project, copy)).toEqual([copy]);
});

it("--root names the root for good", async () => {
  const [first, second] = [scratch(), scratch()];
  expect(await writesIn(await entryFor("codex", first, {}, "--root", "."), second, first, second)).toEqual([first]);
});

it("gives commands the terminal's programs and variables, but not one project's, and no secret", async () => {
  const [project, bin] = [scratch(), scratch({ ls: "#!/bin/sh\necho my own ls\n" })];
  chmodSync(path.join(bin, "ls"), 0o755);
  const secrets = { GITHUB_TOKEN: "hunter2", DB: "postgres://me:hunter2@db/shop", DEVTOOLS_SEARCH_KEY: "our-key" };
  const venv = path.join(project, ".venv");
  const env = { PATH: `${venv}/bin:${bin}:/usr/bin:/bin`, VIRTUAL_ENV: venv, GOFLAGS: "-v", MINE: "old", ...secrets };
  const entry = await entryFor("claude-code", project, env, "--write");
  const call = await start(entry, project, { MINE: "from the entry" });
  const command = 'ls; node -p 1+1; echo "$GOFLAGS, $MINE, $VIRTUAL_ENV$GITHUB_TOKEN$DB"; echo $PATH';
  const text = await call("shell_exec", { command });
  expect(text).toMatch(/^my own ls\n2\n-v, from the entry, \n/);
  expect(text).not.toContain(venv);

  const saved = entry.args[entry.args.indexOf("--environment") + 1];
  expect(readFileSync(path.join(project, ".mcp.json"), "utf8")).not.toMatch(/hunter2|our-key/);
  expect(readFileSync(saved, "utf8").match(/hunter2|our-key/g)).toEqual(["our-key"]);
  expect(statSync(saved).mode & 0o77).toBe(0);
});

it("keeps the user's mode and state folder, and does not start without them", async () => {
  const project = scratch();
  git(project, "init", "-q");
  const entry = await entryFor("cursor", project, { DEVTOOLS_MODE: "read-only", DEVTOOLS_HOME: "state" });
  expect(git(project, "status", "--short", "-uall")).not.toContain("environments");
  expect(await (await start(entry, "/"))("file_write", { path: "a", content: "" })).toContain("read-only");
  expect(entry.args.join(" ")).toContain(path.join(project, "state"));
  rmSync(path.join(project, "state/environments"), { recursive: true });
  expect(await cli(project, entry.args.slice(1))).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("setup again"),
  });
});
