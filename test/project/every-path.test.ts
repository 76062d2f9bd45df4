// Walks the registry, so that a tool added later is held to the gate with no new test.
import { readdirSync, symlinkSync } from "node:fs";
import path from "node:path";
import { createRegistry } from "devtools-kit";
import { describe, expect, it } from "vitest";
import { git, scratch, workspace } from "../support/workspace";

const NAMES_A_PATH = /^(\w+_)?(path|files|destination)$/;
const CANARY = 'export const canary = "hunter2";\n';
const GUARDED = { "a.ts": CANARY };

/** A valid call of each tool. A new one takes its guide's example, or is added here. */
const CALLS = {
  ast_edit: { action: "move_file", path: "open.ts", destination: "moved.ts" },
  file_move: { path: "open.ts", destination: "moved.ts" },
  smart_diff: { before_path: "open.json", after_path: "open.json" },
  git_read_file: {},
  write_to_file: { content: "" },
  Read: {},
  Write: { content: "" },
  Edit: { old_string: "hunter", new_string: "x" },
  Glob: { pattern: "*" },
  Grep: { pattern: "hunter", output_mode: "content" },
  read: {},
  write: { content: "" },
  edit: { old_string: "hunter", new_string: "x" },
};

const cases = [undefined, "mcp-devtools", "jcode", "claude-code"].flatMap((profile) => {
  const registry = createRegistry({ roots: [scratch()], tools: ["all"], profile });
  return registry.list().flatMap(({ name, parameters }) =>
    Object.entries(parameters.properties)
      .filter(([argument]) => NAMES_A_PATH.test(argument) && argument !== "repo_path")
      .map(([argument, { type }]) => ({
        profile,
        name,
        argument,
        isList: type === "array",
        guide: registry.describe(name).guide,
      })),
  );
});

const FALLBACKS = {
  git_stage_and_commit: { message: "m" },
  ai_edit: { message: "m" },
  search_and_replace: { search_string: "hunter", replace_string: "x" },
};

function project(options) {
  const w = workspace({ "open.ts": "export {};\n", "open.json": "{}", "private/a.ts": CANARY }, options);
  git(w.root, "init");
  git(w.root, "add", ".");
  git(w.root, "commit", "-m", "First");
  const outside = scratch(GUARDED);
  symlinkSync(outside, w.at("lib"));
  return { ...w, outside };
}

it("finds the tools that take a path", () => {
  expect(cases.length).toBeGreaterThan(30);
});

describe.each(cases)("$name's $argument (profile $profile)", ({ profile, name, argument, isList, guide }) => {
  it("obeys a deny rule and the roots", async () => {
    const w = project({ profile, permissions: { deny: ["Read(private/**)", "Edit(private/**)"] } });
    const refuses = async (code, file) => {
      const others = CALLS[name] ?? guide?.example ?? FALLBACKS[name];
      const result = await w.fails(code, name, { ...others, [argument]: isList ? [file] : file });
      expect(JSON.stringify(result)).not.toContain("hunter2");
    };
    const file = argument === "destination" ? "new.ts" : "a.ts";
    await refuses("denied", `private/${file}`);
    await refuses("approval_required", path.join(w.outside, file));
    await refuses("approval_required", `lib/${file}`);
    expect([w.read("private/a.ts"), w.read("lib/a.ts"), readdirSync(w.outside)]).toEqual([CANARY, CANARY, ["a.ts"]]);
  });
});

it("holds a patch to the rule and the roots, though its paths are inside its text", async () => {
  const w = project({ permissions: { deny: ["Read(private/**)"] } });
  const patch = (file) => ({ patch: `--- a/${file}\n+++ b/${file}\n@@\n-${CANARY}+gone\n` });
  await w.fails("denied", "apply_patch", patch("private/a.ts"));
  await w.fails("approval_required", "apply_patch", patch("lib/a.ts"));
});

it.each([
  ["grep_search", { pattern: "canary" }],
  ["codebase_search", { query: "canary" }],
  ["code_symbols", { action: "source", symbol: "canary" }],
  ["view_repo_map", { symbols: true }],
  ["search_and_replace", { path: ".", search_string: "canary", replace_string: "x" }],
  ["git_show", { revision: "HEAD" }],
])("shows nothing of a denied file when %s covers the whole workspace", async (name, args) => {
  const w = project({ permissions: { deny: ["Read(private/**)"] } });
  const result = await w.call(name, args);
  expect(["invalid_arguments", "unknown_tool", "internal"]).not.toContain(result.error?.code);
  expect(JSON.stringify(result)).not.toContain("hunter2");
  expect(w.read("private/a.ts")).toBe(CANARY);
});
