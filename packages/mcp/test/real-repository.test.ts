import { expect, it } from "vitest";
import { connect, textOf } from "../../../test/support/doors.js";
import { git, missing, rxjsCopy } from "../../../test/support/workspace.js";

it.skipIf(missing("git"))(
  "does a job on rxjs with replies that the client finds true to their output schemas",
  async () => {
    const root = rxjsCopy();
    git(root, "init", "-q");
    const { client, call } = await connect("stdio", "2025-11-25", ["--root", root, "--structured"]);
    await client.listTools();
    const path = "src/internal/util/noop.ts";
    for (const [tool, args, shown] of [
      ["view_repo_map", { depth: 1 }, "src/"],
      ["glob_search", { pattern: "**/noop.ts" }, path],
      ["grep_search", { pattern: "function noop" }, path],
      ["file_read", { path }, "function noop"],
      ["file_edit", { path, old_string: "noop()", new_string: "noop(): void" }, "modified"],
      ["shell_exec", { command: `cat ${path}` }, "noop(): void"],
      ["git_status", {}, "src/"],
      ["undo", {}, path],
    ]) {
      const reply = await call(tool, args);
      expect(textOf(reply)).toContain(shown);
      expect(reply.structuredContent, textOf(reply)).toBeDefined();
    }
  },
);
