// Clients that other people wrote. .ci/setup/clients.sh installs them.
import { execFile } from "node:child_process";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { STATELESS, served, servedByCommand, TOKEN } from "../support/doors.js";
import { BIN, missing, PROJECT, scratch, workspace } from "../support/workspace.js";

/** Runs a program in a folder and a home of its own, and gives its output. */
function run(program, ...args) {
  const options = { cwd: scratch(), env: { ...process.env, HOME: scratch(), NO_COLOR: "1" } };
  return new Promise((resolve, reject) =>
    execFile(program, args, options, (error, stdout) =>
      error ? reject(new Error(error.message + stdout)) : resolve(stdout),
    ),
  );
}

describe.skipIf(missing("python-with-mcp"))("the Python SDK", () => {
  it.each([
    ["stdio", "legacy", "2025-11-25"],
    ["stdio", "auto", STATELESS],
    ["mcp", "legacy", "2025-11-25"],
    ["mcp", "auto", STATELESS],
    ["sse", "legacy", "2025-11-25"],
  ])("edits, approves and fails over %s in mode %s", async (over, mode, revision) => {
    const { url, root, read } = await served({ "a.txt": "old\n", ".env": "KEY=1" }, { structured: true });
    const command = [process.execPath, BIN, "mcp", "--structured", "--root", root];
    const target = over === "stdio" ? command : [`${url}/${over}?token=${TOKEN}`];
    const seen = await run(
      "python-with-mcp",
      path.join(PROJECT, "test/clients/python_client.py"),
      over,
      mode,
      ...target,
    );
    const tools = expect.arrayContaining(["file_read"]);
    expect(JSON.parse(seen)).toEqual({ revision, tools, secret: "KEY=1", failed: true });
    expect(read("a.txt")).toBe("nieuw é\n");
  });
});

describe.skipIf(missing("mcp-conformance"))("the conformance suite", () => {
  const passes = async (program, ...flags) => {
    const { url } = await served({}, { auth: false });
    expect(await run(program, "server", "--url", `${url}/mcp`, ...flags)).toMatch(/Passed: ([1-9]\d*)\/\1, 0 failed/);
  };

  it.each(["server-initialize", "ping", "tools-list", "server-sse-multiple-streams", "dns-rebinding-protection"])(
    "passes %s",
    (scenario) => passes("mcp-conformance", "--scenario", scenario),
  );

  it.each(["tools-list", "http-header-validation"])("passes %s in the stateless revision", (scenario) =>
    passes("mcp-conformance-next", "--spec-version", STATELESS, "--scenario", scenario),
  );
});

it.skipIf(missing("mcp-inspector")).each(["legacy", "modern"])(
  "the Inspector lists and calls as a %s client",
  async (era) => {
    const { url } = await served({ "a.txt": "hello" });
    const inspect = (...flags) =>
      run("mcp-inspector", "--cli", `${url}/mcp?token=${TOKEN}`, "--protocol-era", era, ...flags);
    expect(await inspect("--method", "tools/list", "--strict")).toContain('"file_read"');
    expect(await inspect("--method", "tools/call", "--tool-name", "file_read", "--tool-arg", "path=a.txt")).toContain(
      "hello",
    );
  },
);

it.skipIf(missing("schemathesis"))(
  "schemathesis finds no reply that breaks the OpenAPI description",
  { timeout: 300_000 },
  async () => {
    const { root } = workspace({ "src/a.ts": "export const a = 1;\n", "README.md": "# Title\n" });
    const { url } = await servedByCommand(root, ["--tools", "files,search", "--check", "off"]);
    const report = await run(
      "schemathesis",
      ...["run", `${url}/openapi.json`, "--header", `Authorization: Bearer ${TOKEN}`, "--seed", "1"],
      ...["--phases", "examples,fuzzing", "--max-examples", process.env.FUZZ_EXAMPLES ?? "10"],
      // It must not be able to approve its own random paths outside the workspace.
      ...["--exclude-path-regex", "approvals"],
      // On purpose, arguments such as "10" for 10 are forgiven, and an edit that fits the schema can still fail.
      ...["--exclude-checks", "negative_data_rejection,positive_data_acceptance"],
    );
    expect(report).toMatch(/\d+ generated, \d+ passed/);
  },
);
