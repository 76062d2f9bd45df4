import fc from "fast-check";
import { describe, expect, it } from "vitest";
import * as z from "zod";
import { customTool } from "../../../../test/support/tools";
import { scratch, workspace } from "../../../../test/support/workspace";

const zodSchema = z.object({
  path: z.string().optional(),
  content: z.string().optional(),
  limit: z.int().min(1).default(200),
  offset: z.int().min(0).optional(),
  dry_run: z.boolean().optional(),
  paths: z.array(z.string()).optional(),
  kind: z.enum(["files", "count"]).optional(),
  edits: z.array(z.object({ old_string: z.string(), replace_all: z.boolean().optional() })).optional(),
});

describe.each([
  ["zod", zodSchema],
  ["plain JSON Schema", JSON.parse(JSON.stringify(z.toJSONSchema(zodSchema, { io: "input" })))],
])("arguments declared in %s", (_, parameters) => {
  const echo = () => {
    const w = workspace();
    w.registry.register(customTool({ parameters }));
    return w;
  };

  it.each([
    [
      { limit: "5", dry_run: "false", paths: '["a"]' },
      { limit: 5, dry_run: false, paths: ["a"] },
    ],
    [{ paths: "[id].ts" }, { paths: ["[id].ts"] }],
    [{ content: "[1]" }, { content: "[1]" }],
    [{ content: "", path: "", kind: "" }, { content: "" }],
    [{ path: null, paths: null, limit: null }, {}],
    [{ limit: 0, offset: 0 }, { offset: 0 }],
    [
      { filePath: "a", dryRun: true },
      { path: "a", dry_run: true },
    ],
    [{ edits: '[{"oldString":"a","replaceAll":"true"}]' }, { edits: [{ old_string: "a", replace_all: true }] }],
    ['{"limit":3}', { limit: 3 }],
    [undefined, {}],
  ])("forgives %j", async (sent, got) => {
    expect((await echo().ok("custom", sent)).data).toEqual({ limit: 200, ...got });
  });

  it.each([
    [{ dryrun: true }, /no argument dryrun.*Did you mean dry_run/s],
    [{ edits: [{ old_string: "a", replace_al: true }] }, /edits\[0\]\.replace_al.*Did you mean replace_all/s],
    [{ content: { a: 1 } }, /content takes a string, not an object/],
    [{ limit: "many" }, /limit takes a (whole )?number, not "many"/],
    [{ limit: -1 }, /limit must be at least 1/],
    [{ dry_run: "yes" }, /dry_run takes true or false/],
    [{ kind: "file" }, /kind takes one of files, count.*Did you mean files/s],
    [{ edits: [{}] }, /edits\[0\]\.old_string is required/],
    [{ path: "a", file_path: "b" }, /path is given twice/],
    [JSON.parse('{"__proto__":{"dry_run":true}}'), /no argument __proto__/],
    [[1], /must be an object/],
  ])("refuses %j, naming the argument", async (sent, wording) => {
    expect((await echo().fails("invalid_arguments", "custom", sent)).text).toMatch(wording);
  });

  it("answers any value with a result that is no internal error", async () => {
    const { call } = echo();
    const keys = fc.constantFrom(...Object.keys(zodSchema.shape), "repo_path", "constructor");
    await fc.assert(
      fc.asyncProperty(fc.oneof(fc.anything(), fc.dictionary(keys, fc.jsonValue())), async (sent) => {
        expect((await call("custom", sent)).error?.code).not.toBe("internal");
      }),
      { numRuns: 300 },
    );
  });
});

it("refuses nesting over 100 deep, also inside a JSON string or a cycle", async () => {
  const w = workspace();
  w.registry.register(customTool({ parameters: zodSchema }));
  const deep = `${"[".repeat(5000)}${"]".repeat(5000)}`;
  const cycle = {};
  cycle.paths = cycle;
  for (const sent of [{ paths: JSON.parse(deep) }, { paths: deep }, cycle]) await w.fails("too_large", "custom", sent);
});

describe("published schemas", () => {
  const KEYWORDS = ["type", "properties", "required", "items", "enum", "description", "default", "minimum", "maximum"];
  function lint(schema, where) {
    expect(KEYWORDS, where).toEqual(expect.arrayContaining(Object.keys(schema)));
    expect(typeof schema.type, where).toBe("string");
    for (const value of schema.enum ?? []) expect(typeof value, where).toBe("string");
    if (schema.type === "array") lint(schema.items, `${where}[]`);
    for (const [name, field] of Object.entries(schema.properties ?? {})) lint(field, `${where}.${name}`);
  }

  it.each([undefined, "mcp-devtools", "jcode", "radicle-mcp"])(
    "use only what every vendor takes, under profile %s",
    (profile) => {
      const tools = workspace({}, { tools: ["all"], profile }).registry.list();
      expect(tools.length).toBeGreaterThan(2);
      for (const { name, parameters } of tools) {
        expect(`mcp__devtools__${name}`).toMatch(/^[a-z0-9_]{1,59}$/);
        lint(parameters, name);
      }
    },
  );

  it("flatten a third party's unions and references, which are still enforced", async () => {
    const w = workspace();
    const parameters = {
      type: "object",
      properties: {
        id: { anyOf: [{ type: "null" }, { type: "string", pattern: "^a" }] },
        tree: { $ref: "#/$defs/node" },
      },
      $defs: { node: { type: "object", properties: { children: { type: "array", items: { $ref: "#/$defs/node" } } } } },
    };
    w.registry.register(customTool({ parameters }));
    lint(w.registry.describe("custom").parameters, "custom");
    await w.ok("custom", { id: "a1", tree: { children: [{ children: [] }] } });
    await w.fails("invalid_arguments", "custom", { id: "b1" });
  });

  it("show repo_path only where there is not exactly one root", () => {
    const shows = (roots) =>
      "repo_path" in workspace({}, { roots }).registry.describe("file_read").parameters.properties;
    expect([shows([scratch()]), shows([scratch(), scratch()])]).toEqual([false, true]);
  });
});
