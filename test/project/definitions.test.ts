import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { toolDocs } from "../../scripts/tool-docs.mjs";
import { cli } from "../support/cli";
import { connect } from "../support/doors";
import { PROJECT, scratch, workspace } from "../support/workspace";

const read = (file) => readFileSync(path.join(PROJECT, file), "utf8");

it("keeps docs/tools.md fresh (run npm run docs)", () => {
  expect(read("docs/tools.md")).toBe(toolDocs());
});

it("gives every tool a guide whose example is a valid call", async () => {
  const { registry } = workspace({}, { tools: ["all"] });
  for (const { name } of registry.list()) {
    const { guide, output } = registry.describe(name);
    expect(guide.notes.length, name).toBeGreaterThan(0);
    expect(output.type, name).toBe("object");
    expect((await registry.plan(name, guide.example)).error?.code, name).not.toBe("invalid_arguments");
  }
});

it.each([
  ["all", 26_000],
  ["minimal", 7000],
])("keeps the MCP list of %s tools within %i characters", async (tools, limit) => {
  const { client } = await connect("stdio", "2025-11-25", ["--root", scratch(), "--tools", tools]);
  const ours = (await client.listTools()).tools.filter(({ name }) => !name.startsWith("probe_"));
  expect(JSON.stringify(ours).length).toBeLessThanOrEqual(limit);
});

it("reports the package's version", async () => {
  expect((await cli(scratch(), ["--version"])).stdout).toBe(`${JSON.parse(read("package.json")).version}\n`);
});
