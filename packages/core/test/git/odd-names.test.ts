import { mkdirSync, writeFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { notLinux } from "../../../../test/support/systems.js";
import { paths, repository } from "./repository.js";

/** Writes files whose names are in Latin-1, in a folder whose name is too. */
function writeLatin1(repo, files) {
  const at = (name) => Buffer.concat([Buffer.from(`${repo.root}/`), Buffer.from(`café/${name}`, "latin1")]);
  mkdirSync(at(""), { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(at(name), text);
}

describe.skipIf(notLinux)("with names that are not UTF-8", () => {
  it("an untracked secret stays out of a commit", async () => {
    const repo = repository({ a: "" });
    writeLatin1(repo, { ".env": "K=1\n", "clé.pem": "key\n", ok: "" });
    const { data, warnings } = await repo.ok("git_stage_and_commit", { message: "m" });
    expect(data.files).toEqual(["caf\ufffd/ok"]);
    expect(warnings.join()).toContain("caf\ufffd/.env");
  });

  it("two files that print alike stay two in a diff", async () => {
    const repo = repository({ a: "" });
    writeLatin1(repo, { è: "1\n", é: "2\n" });
    repo.git("add", "-A");
    const { data } = await repo.ok("view_diff", { type: "staged" });
    expect(data.files.map(({ status }) => status)).toEqual(["added", "added"]);
  });

  it("a conflict survives git_reset, and its markers are not committed", async () => {
    const repo = repository({ a: "" });
    for (const branch of ["theirs", "ours"]) {
      repo.git("switch", "-qc", branch, "main");
      writeLatin1(repo, { both: `${branch}\n` });
      repo.commit(branch, { [branch]: "" });
    }
    expect(() => repo.git("merge", "theirs")).toThrow();
    expect((await repo.fails("conflict", "git_stage_and_commit", { message: "m" })).text).toContain("markers");
    await repo.ok("git_reset");
    expect(paths((await repo.ok("git_status")).data.conflicted)).toEqual(["caf\ufffd/both"]);
  });
});
