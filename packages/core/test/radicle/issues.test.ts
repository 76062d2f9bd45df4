import { execFileSync } from "node:child_process";
import { cpSync } from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { missing, scratch, workspace } from "../../../../test/support/workspace.js";
import { repository, repositoryFolder } from "../git/repository.js";

/** A throwaway Radicle identity, with no node and no ssh-agent. `env` leaves its key locked if it has a passphrase. */
function identity(passphrase = "") {
  const env = { PATH: process.env.PATH, HOME: scratch(), RAD_HOME: scratch() };
  const rad = (cwd, ...args) =>
    execFileSync("rad", args, { cwd, env: { ...env, RAD_PASSPHRASE: passphrase }, encoding: "utf8", stdio: "pipe" });
  rad(env.HOME, "auth", "--alias=test");
  return { env, rad };
}

function project(options = {}, passphrase = "") {
  const root = repositoryFolder({ "sub/a.txt": "a\n" });
  const { env, rad } = identity(passphrase);
  rad(root, "init", "--name=demo", "--description=x", "--default-branch=main", "--private", "--no-confirm");
  const ours = workspace(root, { env, ...options });
  return {
    ...ours,
    env,
    rad: (...args) => rad(root, ...args),
    open: async (title, more) => (await ours.ok("radicle_create_issue", { title, ...more })).data.id,
  };
}

describe.skipIf(missing("rad"))("with the real rad", () => {
  it("an issue that we create, label, comment on and close looks right in rad", async () => {
    const { ok, rad, open } = project();
    const id = await open("Login times out", { description: "After 30 s.", labels: ["bug"] });
    const issue_id = id.slice(0, 7);
    expect((await ok("radicle_add_labels", { issue_id, labels: ["auth", "bug"] })).data.labels).toEqual([
      "auth",
      "bug",
    ]);
    const comment = await ok("radicle_add_comment", { issue_id, body: "Fixed on main." });
    expect((await ok("radicle_set_status", { issue_id, status: "closed" })).data).toEqual({ status: "closed" });
    expect(rad("issue", "show", id)).toMatch(
      new RegExp(
        `Title +Login times out.*Labels +auth, bug.*Status +closed .*After 30 s.*${comment.data.id.slice(0, 7)}.*Fixed on main`,
        "s",
      ),
    );
  });

  it("an issue made by rad reads right through us", async () => {
    const { ok, rad } = project();
    const [id] = /[0-9a-f]{40}/.exec(rad("issue", "open", "--title=Größe", "--description=Why?", "--labels=q"));
    const first = rad("issue", "comment", id, "--message=Because.", "-q", "--no-announce").trim();
    rad("issue", "comment", id, "--message=I see.", `--reply-to=${first}`, "-q");
    rad("issue", "state", id, "--solved");
    const author = rad("self", "--did").trim();
    const listed = await ok("radicle_list_issues", { repo_path: "sub" });
    expect(listed.data.issues).toEqual([{ id, title: "Größe", status: "solved", labels: ["q"], author }]);
    expect(listed.text).toBe(`${id.slice(0, 7)} solved: Größe [q]`);
    const { comments } = (await ok("radicle_read_comments", { issue_id: `#${id.slice(0, 7).toUpperCase()}` })).data;
    expect(comments).toMatchObject([
      { id, author, body: "Why?" },
      { id: first, body: "Because." },
      { body: "I see.", reply_to: first },
    ]);
    expect(Math.abs(Date.parse(comments[0].time) - Date.now())).toBeLessThan(3_600_000);
  });

  it("lists by status, where a solved issue is closed too", async () => {
    const { ok, open } = project();
    expect((await ok("radicle_list_issues")).text).toBe("No issues.");
    for (const status of ["open", "closed", "solved"]) {
      await ok("radicle_set_status", { issue_id: await open(status), status });
    }
    const titles = async (status) =>
      (await ok("radicle_list_issues", { status })).data.issues.map(({ title }) => title).sort();
    expect(await titles()).toEqual(["closed", "open", "solved"]);
    expect(await titles("open")).toEqual(["open"]);
    expect(await titles("closed")).toEqual(["closed", "solved"]);
    expect(await titles("solved")).toEqual(["solved"]);
  });

  it("keeps text exactly, whatever it looks like", async () => {
    const { ok, open, exists } = project();
    const title = `--help "it's" $(touch x) Issue ${"a".repeat(40)} ${"long ".repeat(40)}end`;
    const body = " -q <!-- kept -->\r\n# 語 `touch x`\n\n/etc/passwd ";
    const issue_id = await open(title, { description: body, labels: ["--delete=x", "$(x)"] });
    await ok("radicle_add_comment", { issue_id, body });
    const { data } = await ok("radicle_read_comments", { issue_id });
    expect(data).toMatchObject({ title, labels: ["$(x)", "--delete=x"], comments: [{ body }, { body }] });
    expect(exists("x")).toBe(false);
  });

  it("loses none of several comments sent at once", async () => {
    const { ok, open } = project();
    const issue_id = await open("t");
    await Promise.all(["1", "2", "3", "4"].map((body) => ok("radicle_add_comment", { issue_id, body })));
    const { comments } = (await ok("radicle_read_comments", { issue_id })).data;
    expect(comments.map(({ body }) => body)).toEqual(["", "1", "2", "3", "4"]);
  });

  it("refuses bad input before anything is stored", async () => {
    const { ok, fails } = project();
    await fails("invalid_arguments", "radicle_create_issue", { title: "two\nlines" });
    await fails("invalid_arguments", "radicle_create_issue", { title: " " });
    await fails("invalid_arguments", "radicle_create_issue", { title: "t", labels: ["two words"] });
    for (const issue_id of ["HEAD", "--all", "ab"])
      await fails("invalid_arguments", "radicle_read_comments", { issue_id });
    await fails("invalid_arguments", "radicle_set_status", { issue_id: "/etc/hosts", status: "closed" });
    await fails("not_found", "radicle_add_comment", { issue_id: "abcdef1", body: "b" });
    expect((await ok("radicle_list_issues")).data.issues).toEqual([]);
  });

  it("reads with a locked key, and says how to unlock it for a write", async () => {
    const { root, env, ok, fails } = project({}, "secret");
    const unlocked = workspace(root, { env: { ...env, RAD_PASSPHRASE: "secret" } });
    const issue_id = (await unlocked.ok("radicle_create_issue", { title: "t" })).data.id;
    await ok("radicle_read_comments", { issue_id });
    for (const [tool, args] of [
      ["radicle_create_issue", { title: "u" }],
      ["radicle_add_comment", { issue_id, body: "b" }],
    ]) {
      expect((await fails("unavailable", tool, args)).text).toContain("key is locked");
    }
  });

  it("says what somebody who is no delegate may do", async () => {
    const owner = project();
    const issue_id = await owner.open("t");
    const { env } = identity();
    const guest = workspace(owner.root, { env });
    expect((await guest.fails("unavailable", "radicle_list_issues")).text).toContain("not in the local");
    for (const part of ["storage", "cobs"]) {
      cpSync(path.join(owner.env.RAD_HOME, part), path.join(env.RAD_HOME, part), { recursive: true });
    }
    await guest.fails("denied", "radicle_add_labels", { issue_id, labels: ["x"] });
    await guest.fails("denied", "radicle_set_status", { issue_id, status: "closed" });
    expect((await guest.ok("radicle_create_issue", { title: "u", labels: ["x"] })).text).toContain(
      "without its labels",
    );
  });

  it("tells no identity from no remote, and is listed only where it can work", async () => {
    const { root, env, registry } = project();
    const isListed = (each) => each.list().some(({ name }) => name === "radicle_list_issues");
    expect(isListed(registry)).toBe(true);
    const nobody = workspace(root, { env: { ...env, RAD_HOME: scratch() } });
    expect((await nobody.fails("unavailable", "radicle_list_issues")).text).toContain("rad auth");
    const plain = repository({ a: "" }, { env });
    expect(isListed(plain.registry)).toBe(false);
    expect((await plain.fails("unavailable", "radicle_list_issues")).text).toContain("rad init");
  });

  it("only reads in read-only mode", async () => {
    const { ok, fails } = project({ mode: "read-only" });
    await ok("radicle_list_issues");
    await fails("denied", "radicle_create_issue", { title: "t" });
  });

  it("replies in JSON under the radicle-mcp profile", async () => {
    const { ok, registry } = project({ profile: "radicle-mcp" });
    expect(registry.list()).toHaveLength(6);
    const { id } = JSON.parse((await ok("radicle_create_issue", { title: "t" })).text);
    expect(JSON.parse((await ok("radicle_list_issues")).text).issues).toMatchObject([{ id, title: "t" }]);
  });
});

it("says how to get rad where it is missing", async () => {
  const { fails } = repository({ a: "" }, { env: { PATH: scratch() } });
  expect((await fails("unavailable", "radicle_list_issues")).text).toContain("cargo install");
});

it.each(["/etc/passwd", ".env", "../up", "DROP TABLE users"])("asks nobody about the text %j", async (text) => {
  const { registry } = workspace();
  for (const [tool, args] of [
    ["radicle_create_issue", { title: text }],
    ["radicle_add_comment", { issue_id: "abcd", body: text }],
    ["radicle_add_labels", { issue_id: "abcd", labels: [text] }],
  ]) {
    expect((await registry.plan(tool, args)).decision).toBe("allow");
  }
});
