import { execFileSync } from "node:child_process";
import { readFileSync, symlinkSync } from "node:fs";
import path from "node:path";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { describe, expect, it } from "vitest";
import { cli } from "../../../test/support/cli";
import { missing, scratch, workspace } from "../../../test/support/workspace";

describe("devtools setup", () => {
  it("prints an entry that starts a server on this project from anywhere, with a bare PATH", async () => {
    const w = workspace({ "a.txt": "found" });
    const { command, args } = (await cli(w.root, ["setup", "claude-code", "--mode", "read-only"])).result.mcpServers
      .devtools;
    expect(w.exists(".mcp.json")).toBe(false);
    const client = new Client({ name: "test", version: "1" });
    await client.connect(
      new StdioClientTransport({ command, args, cwd: scratch(), env: { PATH: "", DEVTOOLS_HOME: scratch() } }),
    );
    expect((await client.callTool({ name: "file_read", arguments: { path: "a.txt" } })).content[0].text).toContain(
      "found",
    );
    expect((await client.callTool({ name: "file_write", arguments: { path: "b", content: "" } })).isError).toBe(true);
    await client.close();
  });

  it.each([
    ["claude-code", ".mcp.json", "mcpServers"],
    ["claude-desktop", "config/Claude/claude_desktop_config.json", "mcpServers"],
    ["cursor", ".cursor/mcp.json", "mcpServers"],
    ["vscode", ".vscode/mcp.json", "servers"],
    ["gemini", ".gemini/settings.json", "mcpServers"],
    ["zed", ".zed/settings.json", "context_servers"],
    ["windsurf", "home/.codeium/windsurf/mcp_config.json", "mcpServers"],
    ["cline", "home/.cline/data/settings/cline_mcp_settings.json", "mcpServers"],
    ["cline", "config/Code/User/globalStorage/saoudrizwan.claude-dev/settings/cline_mcp_settings.json", "mcpServers"],
  ])("merges into the file of %s, keeping all else", async (name, file, section) => {
    const before = {
      theme: "dark",
      [section]: { other: { command: "x" }, devtools: { command: "old", env: { A: "1" } } },
    };
    const w = workspace({ [file]: `\ufeff// mine\n${JSON.stringify(before, null, "\t")}\n`.replaceAll("\n", "\r\n") });
    await cli(w.root, ["setup", name, "--write", "--root", w.root], {
      env: { XDG_CONFIG_HOME: w.at("config"), HOME: w.at("home") },
    });
    const text = w.read(file);
    expect(text).toMatch(/^\ufeff\/\/ mine\r\n/);
    expect(text).not.toMatch(/[^\r]\n|\n /);
    const after = JSON.parse(text.slice(text.indexOf("{")));
    const devtools = {
      command: process.execPath,
      args: expect.arrayContaining(["mcp", w.root]),
      env: { A: "1" },
    };
    expect(after).toMatchObject({ theme: "dark", [section]: { other: { command: "x" }, devtools } });
  });

  it("installs the skill where each client looks, and replaces only a copy that nobody has changed", async () => {
    const w = workspace();
    const setup = (...words) => cli(w.root, ["setup", ...words]);
    const { stdout, stderr } = await setup("skill");
    expect(stdout).toMatch(/^---\nname: devtools\n/);
    expect([stderr.includes("Add --write"), w.exists(".agents")]).toEqual([true, false]);
    await setup("claude-code", "--skill", "--write");
    expect(w.read(".claude/skills/devtools/SKILL.md")).toContain(stdout);
    expect(w.exists(".mcp.json")).toBe(false);

    const file = ".agents/skills/devtools/SKILL.md";
    await setup("skill", "--write");
    const installed = w.read(file);
    w.write({ [file]: installed.replaceAll("\n", "\r\n") });
    expect((await setup("codex", "--skill", "--write")).code).toBe(0);
    const changed = installed.replace("# devtools", "# Mine");
    w.write({ [file]: changed });
    expect((await setup("skill", "--write")).stderr).toContain("text that setup did not write");
    expect(w.read(file)).toBe(changed);
    expect((await setup("skill", "--mode", "ask")).stderr).toContain("cannot hold --mode");
  });

  it("adds to Codex's TOML, and replaces only its own keys the second time", async () => {
    const mine = '# mine\nmodel = "m"\n\n[mcp_servers.other]\ncommand = "x"\n';
    const w = workspace({ "config.toml": mine });
    const setup = (...flags) => cli(w.root, ["setup", "codex", "--write", ...flags], { env: { CODEX_HOME: w.root } });
    await setup("--mode", "ask");
    w.write({ "config.toml": `${w.read("config.toml")}startup_timeout_sec = 5\n\n[tui]\nargs = [1]\n` });
    expect((await setup()).code).toBe(0);
    const text = w.read("config.toml");
    expect(text.startsWith(`${mine}\n[mcp_servers.devtools]\ncommand = `)).toBe(true);
    expect(text.endsWith(`.json" ]\nstartup_timeout_sec = 5\n\n[tui]\nargs = [1]\n`)).toBe(true);
  });

  it.each([
    ['{"mcpServers": {"devtools": {"url": "http://localhost:1337/sse"}}}', "is a server at a URL"],
    ['{"mcpServers": null}', "is not an object"],
  ])("leaves %s as it is, since the merged entry would not work", async (text, why) => {
    const root = scratch({ ".cursor/mcp.json": text });
    expect((await cli(root, ["setup", "cursor", "--write"])).stderr).toContain(why);
    expect(readFileSync(path.join(root, ".cursor/mcp.json"), "utf8")).toBe(text);
  });

  it("leaves a broken file as it is", async () => {
    const w = workspace({ ".mcp.json": '{\n"a": 1\n"b": 2}' });
    expect(await cli(w.root, ["setup", "claude-code", "--write"])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("line 3"),
    });
    expect(w.read(".mcp.json")).toBe('{\n"a": 1\n"b": 2}');
  });
});

describe("devtools completion", () => {
  /** What each shell offers for a command line, given the path of its script. */
  const OFFERS = {
    bash: (script, line) =>
      `source ${script}; COMP_WORDS=(${line}); COMP_CWORD=$((\${#COMP_WORDS[@]} - 1)); _devtools; printf '%s\\n' "\${COMPREPLY[@]}"`,
    zsh: (script, line) =>
      `compdef() {}; compadd() { shift; print -l -- \${(M)@:#\${words[-1]}*} }; source ${script}; words=(${line}); CURRENT=$#words; _devtools`,
    fish: (script, line) => `source ${script}; complete -C '${line}' | cut -f1`,
  };

  for (const [shell, offers] of Object.entries(OFFERS)) {
    it.skipIf(missing(shell))(`completes tools, flags and their values in ${shell}`, async () => {
      const cwd = scratch();
      const script = path.join(scratch({ script: (await cli(cwd, ["completion", shell])).stdout }), "script");
      const offered = (line) =>
        execFileSync(shell, ["-c", offers(script, line)], { cwd, encoding: "utf8" })
          .trim()
          .split("\n");
      expect(offered("devtools file_ed")).toEqual(["file_edit"]);
      expect(offered("devtools file_edit --old")).toEqual(["--old-string"]);
      expect(offered("devtools file_edit --mode rea")).toEqual(["read-only"]);
      expect(offered("devtools setup cod")).toEqual(["codex"]);
      expect(offered("devtools grep_search --output cou")).toEqual(["count"]);
    });
  }
});

describe("devtools doctor", () => {
  it("says how to get what is missing, and passes if that is optional", async () => {
    const bin = scratch();
    symlinkSync("/bin/sh", path.join(bin, "sh"));
    const { code, stdout } = await cli(scratch(), ["doctor"], { env: { PATH: bin } });
    expect(stdout).toMatch(/ok +ripgrep/);
    expect(stdout).toMatch(/missing +Aider +.*uv tool install --python 3\.12 aider-chat/);
    expect(code).toBe(0);
  });

  it("fails when the state folder cannot be made", async () => {
    const env = { DEVTOOLS_HOME: path.join(scratch({ file: "" }), "file/state") };
    expect(await cli(scratch(), ["doctor"], { env })).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/BROKEN +state folder/),
    });
  });
});
