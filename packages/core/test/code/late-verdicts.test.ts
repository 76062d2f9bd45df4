import { describe, expect, it, vi } from "vitest";
import { checked, errorsOf, tsconfig } from "./support.ts";

const WRONG = 'export const n: number = "";\n';

/** Loading the compiler alone takes longer than this limit. */
const hurried = () => checked({ "tsconfig.json": tsconfig(), "notes.md": "a\n" }, { check_timeout: 1 });

describe("a check that outlasts check_timeout", () => {
  it("goes on, and its verdict comes as an event and once in the session's next reply", async () => {
    const w = hurried();
    const events = [];
    w.registry.on("event", (event) => event.type === "check" && events.push(event));
    const { data, text } = await w.put("a.ts", WRONG);
    expect(data).toMatchObject({ check: "incomplete", check_pending: true });
    expect(text).toContain("code_verify");
    await vi.waitUntil(() => events.length > 0, { timeout: 50_000 });
    expect(events).toMatchObject([{ change_id: data.change_id, check: "failed", diagnostics: [{ path: "a.ts" }] }]);

    expect((await w.registry.session().call("file_read", { path: "notes.md" })).warnings).toEqual([]);
    const next = await w.fails("not_found", "file_read", { path: "gone.md" });
    expect(next.text).toContain(`Late verdict on change ${data.change_id}. Check failed`);
    expect(next.text).toContain("a.ts:1:14 TS2322");
    expect((await w.ok("file_read", { path: "notes.md" })).warnings).toEqual([]);
  });

  it("is awaited by code_verify, which needs no leave to run commands", async () => {
    const w = checked({ "tsconfig.json": tsconfig() }, { check_timeout: 1, permissions: { deny: ["Bash"] } });
    const { change_id } = (await w.put("a.ts", WRONG)).data;
    await w.fails("timeout", "code_verify", { change_id, timeout: 1 });
    const failed = await w.fails("check_failed", "code_verify", { change_id });
    expect(errorsOf(failed)).toEqual(["a.ts:1 TS2322"]);
    expect(failed.warnings).toEqual([]);

    const mended = await w.put("a.ts", "export const n = 1;\n");
    const passed = await w.ok("code_verify", { change_id: mended.data.change_id });
    expect(passed.text).toBe("Check passed (types, tsconfig.json).");
    expect((await w.call("code_verify", { change_id })).text).toContain("later changes");
    await w.fails("not_found", "code_verify", { change_id: "none" });
  });
});

describe("check_level", () => {
  it("says when only syntax was checked, and once a session how to get more", async () => {
    const w = checked({}, { check: "syntax" });
    const first = await w.put("a.ts", WRONG);
    expect(first.data).toMatchObject({ check: "passed", check_level: "syntax" });
    expect(first.text).toContain("Syntax is valid. Types and callers were not checked: the setting check");
    expect(first.text).not.toContain("Check passed");
    expect((await w.put("b.ts", WRONG)).text).toMatch(/Types and callers were not checked\.$/);
    expect((await w.put("a.json", "{}")).text).toMatch(/Syntax is valid\.$/);
  });

  it("is `types` only if every changed source had its types checked", async () => {
    const w = checked({ "tsconfig.json": tsconfig(), "a.ts": "// one\n", "a.json": '"one"', "a.rb": "# one\n" });
    const swap = (paths, old_string, new_string) => {
      const hunks = paths.map((path) => {
        const line = w.read(path).trim();
        return `*** Update File: ${path}\n@@\n-${line}\n+${line.replace(old_string, new_string)}\n`;
      });
      return w.ok("apply_patch", { patch: `*** Begin Patch\n${hunks.join("")}*** End Patch` });
    };
    expect((await swap(["a.ts", "a.json"], "one", "two")).data.check_level).toBe("types");
    const mixed = await swap(["a.ts", "a.rb"], /one|two/, "three");
    expect(mixed.data.check_level).toBe("syntax");
    expect(mixed.text).toContain("Types and callers were not checked for a.rb");
  });
});
