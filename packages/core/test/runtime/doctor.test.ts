import { spawnSync } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { BIN, scratch } from "../../../../test/support/workspace";

/** What doctor says of each program, when only these scripts are on the PATH. */
function doctor(scripts, { bin = scratch(), cwd = scratch(), PATH = bin, flags = [] } = {}) {
  for (const [name, script] of Object.entries(scripts)) {
    writeFileSync(path.join(bin, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  }
  const options = { cwd, env: { ...process.env, PATH } };
  const { data } = JSON.parse(`${spawnSync(process.execPath, [BIN, "doctor", "--json", ...flags], options).stdout}`);
  return Object.fromEntries(data.findings.map((finding) => [finding.name, finding]));
}

it("runs each program, and reports its version or why it fails", () => {
  const found = doctor({ rad: "echo rad 1.2.3", aider: "echo no module >&2; exit 1", ruby: "kill -KILL $$" });
  expect(found.Radicle).toMatchObject({ ok: true, detail: expect.stringContaining("(1.2.3)") });
  expect(found.Aider).toMatchObject({ ok: false, detail: expect.stringContaining("exit code 1: no module") });
  expect(found["file_run: Ruby"]).toMatchObject({ ok: false, detail: expect.stringContaining("SIGKILL") });
});

it.each([
  ["2.4.0", false],
  ["2.30.9", false],
  ["2.31.0", true],
  ["2.100.1.windows.1", true],
  ["3.0.0 (Apple Git-154)", true],
])("takes git %s for recent enough: %s", (version, ok) => {
  expect(doctor({ git: `echo 'git version ${version}'` }).git.ok).toBe(ok);
});

it.each(["", ".", ":bin"])("takes no program from the current folder when the PATH is %j", (PATH) => {
  const cwd = scratch();
  expect(doctor({ rad: "echo 1.0" }, { bin: cwd, cwd, PATH }).Radicle.detail).toBe("not found");
});

it("runs nothing from the roots when the sandbox is on", () => {
  const cwd = scratch();
  expect(doctor({ rad: `: > '${cwd}/ran'` }, { bin: cwd, cwd, flags: ["--sandbox"] }).Radicle.ok).toBe(false);
  expect(existsSync(path.join(cwd, "ran"))).toBe(false);
});
