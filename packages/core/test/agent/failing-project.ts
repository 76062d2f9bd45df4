import { spawnSync } from "node:child_process";
import { connect } from "devtools-kit/client";
import { onTestFinished } from "vitest";
import { served, TOKEN } from "../../../../test/support/doors.ts";
import { workspace } from "../../../../test/support/workspace.ts";

export const PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";
export const RUN_TEST = "node sum.test.mjs";

export const FAILING = {
  "sum.mjs": "export const sum = (a, b) => a - b;\n",
  "sum.test.mjs": 'import assert from "node:assert";\nimport { sum } from "./sum.mjs";\nassert.equal(sum(2, 3), 5);\n',
  "a.png": Buffer.from(PIXEL, "base64"),
};

/** Each call has a slip that the published schema does not allow. */
export const FIX_WITH_SLIPS = [
  ["shell_exec", { cmd: RUN_TEST, description: "Run the test" }],
  ["file_read", { file_path: "sum.mjs", offset: "1", limit: null }],
  ["file_edit", { path: "sum.mjs", old_str: "a - b", new_str: "a + b", replace_all: "false" }],
  ["shell_exec", { command: ["bash", "-lc", RUN_TEST] }],
];

export const testPasses = (cwd) => spawnSync(process.execPath, ["sum.test.mjs"], { cwd }).status === 0;

/** A project with a failing test, and a `session` on it that is "local" or "remote". */
export async function failingProject(kind, settings = {}) {
  if (kind === "local") {
    const space = workspace(FAILING, settings);
    return { ...space, session: space.registry };
  }
  const space = await served(FAILING, { settings });
  const session = await connect(space.url, { token: TOKEN });
  onTestFinished(() => session.close());
  return { ...space, session };
}
